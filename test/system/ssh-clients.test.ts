import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ssh2 from 'ssh2';
import { expect, onTestFinished, test } from 'vitest';
import { makeHostKey } from '../../source/arcade/server/ssh/keys/host-key.js';
import { KEYS, QUICK_WIN } from '../server/test-arcade.js';
import { inTerminal, scratchFolder } from '../support/program.js';
import { keygen, leadersIn, openSsh, serve, serveWith } from './open-ssh.js';
import { fromCondaForge, fromDebian, PAST_BUNS_CRASH } from './programs.js';

const COMMAND = 'comets --seed a';
const HYBRID = 'mlkem768x25519-sha256';
const CURVE = 'curve25519-sha256';
const REKEY_OFTEN = ['RekeyLimit=4K'];

const newestSsh = () => fromCondaForge('openssh', 'ssh');

function dropbear({ port }) {
  const key = join(scratchFolder(), 'id');
  execFileSync(fromDebian('dropbearkey'), ['-t', 'ed25519', '-f', key], { stdio: 'pipe' });
  return inTerminal(fromDebian('dbclient'), ['-y', '-t', '-i', key, '-p', String(port), 'ada@127.0.0.1', COMMAND]);
}

/** PuTTY takes its limit on data between exchanges only from a saved session. */
function plink({ port, fingerprint }) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, '.putty/sessions'), { recursive: true });
  writeFileSync(
    join(cwd, '.putty/sessions/arcade'),
    `HostName=127.0.0.1\nProtocol=ssh\nPortNumber=${port}\nRekeyBytes=4K\n`,
  );
  const flags = ['-load', 'arcade', '-hostkey', fingerprint, '-noagent', '-no-antispoof', '-t', '-l', 'ada'];
  return inTerminal(fromDebian('plink'), [...flags, COMMAND], {
    cwd,
    env: { PUTTYDIR: join(cwd, '.putty') },
  });
}

const asyncSsh = ({ port }) =>
  inTerminal(fromDebian('python3'), [resolve('test/system/asyncssh-client.py'), String(port), COMMAND]);

const CLIENTS = {
  'the newest OpenSSH': {
    start: ({ port }) => openSsh(port, { program: newestSsh(), key: keygen(), options: REKEY_OFTEN }).play(COMMAND),
    kex: HYBRID,
  },
  "the system's OpenSSH": { start: ({ port }) => openSsh(port, { options: REKEY_OFTEN }).play(COMMAND) },
  plink: { start: plink },
  AsyncSSH: { start: asyncSsh },
  // It asks for new keys only after a gigabyte or eight hours.
  dropbear: { start: dropbear, rekeys: 0 },
};

test.each(Object.keys(CLIENTS))('%s plays, through new keys if it can ask for them', async (name) => {
  const { start, kex = expect.stringMatching(`${HYBRID}|${CURVE}`), rekeys = 2 } = CLIENTS[name];
  const server = await serve();
  const named = (event) => server.events().filter((each) => each.event === event);
  const player = start(server);
  const fresh = player.modes();
  await player.sees('Ready?');
  const turning = setInterval(() => player.type(KEYS.left), 100);
  onTestFinished(() => clearInterval(turning));
  await player.sees(/TIME 0:0[1-9]/);
  await expect.poll(() => named('rekey').length).toBeGreaterThanOrEqual(rekeys);
  clearInterval(turning);
  player.type('p');
  await player.sees('Paused');
  player.type('\x03');
  expect(await player.exited).toBe(0);
  expect(player.modes()).toEqual(fresh);
  expect(named('handshake')).toMatchObject([{ kex }]);
});

test('the newest OpenSSH gives no warning here, as it does of a server with only the usual exchanges', async () => {
  async function shownBy(port) {
    const player = openSsh(port, { program: newestSsh(), options: ['LogLevel=INFO'] }).play('scores');
    await player.exited;
    return player.output();
  }
  const usual = new ssh2.Server({ hostKeys: [makeHostKey().secret] }, (client) =>
    client.on('error', () => {}).on('authentication', () => client.end()),
  );
  await once(usual.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void usual.close());
  expect(await shownBy(usual.address().port)).toMatch(/quantum/);
  expect(await shownBy((await serve()).port)).not.toMatch(/quantum/);
});

test.each(['漢字漢字漢字漢字漢', 'Аня', 'مريم'])('the user name %s is the name on the leaderboard', async (user) => {
  const player = openSsh((await serve()).port, { user, key: keygen() });
  player.run(QUICK_WIN.command, QUICK_WIN.input);
  expect(leadersIn(player.run('scores --json'))).toEqual([user]);
});

test('Bun can serve', PAST_BUNS_CRASH, async () => {
  const server = await serveWith(fromCondaForge('bun'));
  const player = openSsh(server.port, { program: newestSsh(), key: keygen(), options: REKEY_OFTEN });
  expect(player.run(QUICK_WIN.command, QUICK_WIN.input).stdout).toContain("You've won!");
  expect(leadersIn(player.run('scores --json'))).toEqual(['ada']);
  const flying = player.play('comets --autopilot');
  await flying.sees(/TIME 0:0[1-9]/);
  expect(await server.page('/healthz')).not.toContain('failing');
  expect(Number(/^arcade_load (.*)$/m.exec(await server.page('/metrics'))[1])).toBeGreaterThan(0);
  expect(await server.stop(), server.output.stderr).toBe(0);
});
