import { setTimeout as sleep } from 'node:timers/promises';
import { median, percentile, type Row } from '../row.js';
import type { Bot } from './bot.js';
import { fighter, frameGaps, gather, openRoom, quit, SEATS, timeKeys } from './fighters.js';
import { player } from './roles.js';
import { startProxy } from './slow-link.js';
import { type SubjectServer, startSubjectServer } from './subject-server.js';

const PLAYERS = 2 * SEATS;
const SECONDS = { settle: 5, cost: 15, link: 20 };

/** The server's CPU time for each of some players, in ms a second, and the frames that it bought. */
async function costOf(server: SubjectServer, join: (seed: number) => Promise<Bot>) {
  const bots = await gather(PLAYERS, join);
  const frames = () => bots.reduce((sum, bot) => sum + bot.frames, 0);
  await sleep(SECONDS.settle * 1000);
  const [before, framesBefore, startedAt] = [await server.usage(), frames(), performance.now()];
  await sleep(SECONDS.cost * 1000);
  const { cpuMs } = await server.usage();
  const playerSeconds = (PLAYERS * (performance.now() - startedAt)) / 1000;
  const cost = { ms: (cpuMs - before.cpuMs) / playerSeconds, fps: (frames() - framesBefore) / playerSeconds };
  await quit(bots);
  return cost;
}

async function cost(server: SubjectServer): Promise<Row[]> {
  const alone = () => costOf(server, (seed) => player(server.port, seed));
  const together = () => costOf(server, (seed) => fighter(server.port, seed, 'comets --mode melee'));
  // Once each for the compiler's sake.
  await alone();
  await together();
  const [solo, room] = [await alone(), await together()];
  const inWords = ({ ms, fps }: typeof solo) => `${ms.toFixed(1)} ms a second at ${fps.toFixed(0)} fps`;
  return [
    {
      measure: "rooms: the server's CPU for a player in a full Melee, against one in Arcade",
      result: `×${(room.ms / solo.ms).toFixed(2)}: ${inWords(room)}, against ${inWords(solo)}`,
      // A busy server rations frames, which would hide any cost.
    },
  ];
}

/** How seven members fare while the eighth comes in by this port. */
async function beside(server: SubjectServer, port: number) {
  const { bot: probe, join } = await openRoom(server.port);
  const others = await gather(SEATS - 2, (seed) => fighter(server.port, seed, join, false));
  const last = await fighter(port, SEATS, join, false);
  await sleep(SECONDS.settle * 1000);
  const { gaps, result: keys } = await frameGaps([probe, ...others], timeKeys(probe, SECONDS.link));
  await quit([probe, ...others, last]);
  const fps = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0);
  return { fps, gap: percentile(gaps, 0.99), key: median(keys), presses: keys.length };
}

async function slowMember(server: SubjectServer): Promise<Row[]> {
  const proxy = await startProxy(server.port, () => {});
  const fast = await beside(server, server.port);
  const slow = await beside(server, proxy.port).finally(proxy.close);
  const inWords = ({ fps, gap, key, presses }: typeof fast) =>
    `${fps.toFixed(1)} fps, 99% of frames within ${gap.toFixed(0)} ms, median key to frame ${key.toFixed(1)} ms (${presses} presses)`;
  return [
    { measure: 'rooms: seven members, with the eighth on loopback', result: inWords(fast) },
    {
      measure: 'rooms: the same, with the eighth behind 150 ms and 16 KB/s',
      result: inWords(slow),
    },
  ];
}

export async function rooms(cli: string): Promise<Row[]> {
  const server = await startSubjectServer(cli);
  try {
    return [...(await cost(server)), ...(await slowMember(server))];
  } finally {
    await server.stop();
  }
}
