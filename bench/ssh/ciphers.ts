import { setTimeout as sleep } from 'node:timers/promises';
import type { CipherAlgorithm } from 'ssh2';
import { median, type Row } from '../row.js';
import { Bot } from './bot.js';
import { type SubjectServer, startSubjectServer } from './subject-server.js';

const CIPHERS = { GCM: 'aes128-gcm@openssh.com', CTR: 'aes128-ctr' } as const;
const PLAYERS = 8;
const ROUNDS = 5;
const ROUND_MS = 2000;

/** The server's CPU time for each frame, in microseconds, while a few bots fly Classic with that cipher. */
async function costOfFrame(server: SubjectServer, cipher: CipherAlgorithm): Promise<number> {
  const bots = await Promise.all(
    Array.from({ length: PLAYERS }, async () => {
      const bot = await Bot.connect(server.port, 'comets --seed bench', { cipher });
      await bot.sees(/Ready/);
      bot.type('\x1b[1;1:1D');
      return bot;
    }),
  );
  const frames = () => bots.reduce((sum, bot) => sum + bot.frames, 0);
  const [framesBefore, before] = [frames(), await server.usage()];
  await sleep(ROUND_MS);
  const [framesAfter, after] = [frames(), await server.usage()];
  for (const bot of bots) bot.drop();
  return ((after.cpuMs - before.cpuMs) * 1000) / (framesAfter - framesBefore);
}

/** What a client without GCM costs. The ciphers take turns, so that a change in the machine's load meets both. */
export async function ciphers(cli: string): Promise<Row[]> {
  const server = await startSubjectServer(cli);
  const costs = { GCM: [] as number[], CTR: [] as number[] };
  try {
    for (let round = 0; round < ROUNDS; round++) {
      for (const name of ['GCM', 'CTR'] as const) costs[name].push(await costOfFrame(server, CIPHERS[name]));
    }
  } finally {
    await server.stop();
  }
  const result = `${median(costs.GCM).toFixed(0)} µs with GCM, ${median(costs.CTR).toFixed(0)} µs with CTR and HMAC`;
  return [{ measure: "SSH: the server's CPU for a frame", result }];
}
