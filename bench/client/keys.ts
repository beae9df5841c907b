import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeHostKey } from '../../source/arcade/server/ssh/keys/host-key.js';
import { Random } from '../../source/kit/rules/random.js';
import { percentile, type Row } from '../row.js';
import { SHIELD } from '../ssh/roles.js';
import { startSubjectServer } from '../ssh/subject-server.js';
import { Subject } from '../subject.js';
import { type Delay, oneWay } from './simulated-arcade.js';

const LINK: Delay = { ms: 150, jitter: 20 };
/** A shield's charge, and an idle ship, last only so long, so the ways take turns at short games. */
const [GAMES, PRESSES] = [5, 24];
/** A press that shows no shield in so long met a ship that was down. */
const MS = { settle: 1500, held: 34, unseen: 400 };
/** The shield's green, followed by a dot. */
const SHIELD_SHOWN = /38;2;107;231;140m[^m]*[⠁-⣿]/;

const MODES = {
  'solo Arcade': { words: 'comets --mode arcade --seed probe-i', ready: /Ready/ },
  Melee: { words: 'comets --mode melee --seed probe-i --bots easy', ready: /Ready|invite/, remote: '--private' },
};

/** A proxy on loopback that delays all it carries, and keeps it in order. */
async function startLink(port: number) {
  const random = new Random('bench', 'link');
  function carry(from: Socket, to: Socket): void {
    let arrived: Promise<unknown> = Promise.resolve();
    from.on('data', (bytes) => {
      arrived = Promise.all([arrived, sleep(oneWay(LINK, random))]).then(() => to.write(bytes));
    });
    from.on('error', () => {}).on('close', () => to.destroy());
  }
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: '127.0.0.1', port, noDelay: true });
    carry(client, server);
    carry(server, client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return { port: (proxy.address() as AddressInfo).port, close: () => proxy.close() };
}

/** Times taps of Shield, at random moments of a tick, until the frame that shows the shield. */
async function timeTaps(command: readonly string[], ready: RegExp, random: Random): Promise<number[]> {
  const subject = new Subject(command, { terminal: 'kitty' });
  const times: number[] = [];
  let pressedAt: number | null = null;
  let seen = () => {};
  subject.listen((text) => {
    if (pressedAt === null || !SHIELD_SHOWN.test(text)) return;
    times.push(performance.now() - pressedAt);
    seen();
  });
  try {
    if (!(await Promise.race([subject.sends(ready), subject.ended.then(() => 0)])))
      throw new Error(`${command.join(' ')} ended by itself`);
    await sleep(MS.settle / 2);
    // A first key starts the game.
    subject.type(SHIELD.down + SHIELD.up);
    await sleep(MS.settle / 2);
    for (let press = 0; press < PRESSES; press++) {
      const shown = new Promise<void>((resolve) => {
        seen = () => {
          pressedAt = null;
          resolve();
        };
      });
      pressedAt = performance.now();
      subject.type(SHIELD.down);
      await Promise.all([Promise.race([shown, sleep(MS.unseen)]), sleep(MS.held).then(() => subject.type(SHIELD.up))]);
      pressedAt = null;
      await sleep(random.between(100, 140));
    }
    return times;
  } finally {
    await subject.stop();
  }
}

/** The built program in a pseudo-terminal: locally, through `connect`, and through plain `ssh`. */
export async function distantKeys(cli: string, scratch: string): Promise<Row[]> {
  const server = await startSubjectServer(cli);
  const link = await startLink(server.port);
  const random = new Random('bench', 'presses');
  const key = join(scratch, 'key');
  const options = ['StrictHostKeyChecking=no', 'UserKnownHostsFile=/dev/null', 'LogLevel=ERROR', 'SendEnv=COLORTERM'];
  const ssh = ['ssh', '-F', '/dev/null', '-i', key, ...options.flatMap((option) => ['-o', option])];
  const rows: Row[] = [];
  try {
    for (const [name, mode] of Object.entries(MODES)) {
      const words = mode.words.split(' ');
      const remote = 'remote' in mode ? [...words, mode.remote] : words;
      const commands = [
        [process.execPath, cli, ...words],
        [process.execPath, cli, 'connect', '--ssh', ssh.join(' '), `127.0.0.1:${link.port}`, '--', ...remote],
        [...ssh, '-t', '-p', String(link.port), '127.0.0.1', ...remote],
      ];
      const times = commands.map((): number[] => []);
      for (let game = 0; game < GAMES; game++) {
        for (const [at, command] of commands.entries()) {
          // A new player, for whom no seat is being kept.
          writeFileSync(key, makeHostKey().secret, { mode: 0o600 });
          times[at]?.push(...(await timeTaps(command, mode.ready, random)));
        }
      }
      const [local = 0, client = 0, plain = 0] = times.map((each) => percentile(each, 0.95));
      const presses = times.map(({ length }) => length).join(', ');
      rows.push({
        measure: `key to changed frame at ${LINK.ms} ms ± ${LINK.jitter}, ${name}, 95th percentile`,
        result: `local ${local.toFixed(1)} ms; client ${client.toFixed(1)} ms; plain SSH ${plain.toFixed(0)} ms; of ${presses} presses`,
      });
    }
    return rows;
  } finally {
    link.close();
    await server.stop();
  }
}
