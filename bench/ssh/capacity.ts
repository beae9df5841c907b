import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { firstReleaseCli } from '../first-release.js';
import type { Row } from '../row.js';
import { Crowd, type Figures, MOST_GUESTS, type Program } from './crowd.js';

const GOOD = { fps: 30, keyMs: 50 };
const BENT = { fps: 12, timeWithin: 0.02 };
const TARGET = { players: 1.5, cost: 0.7, megabytes: 3 };
const SECONDS = { warmUp: 10, settle: 2, glance: 2, proof: 10 };
const SEARCH = { least: 40, stride: 1.25, step: 1.1, back: 0.93 };

const bothPrograms = (cli: string): Program[] => [
  { cli, hasRooms: true },
  { cli: firstReleaseCli(), hasRooms: false },
];

function pin(pid: number, cores: string): void {
  execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', cores, String(pid)], { stdio: 'ignore' });
}

function inWords({ guests, fps, key, speed, cores, generator }: Figures): string {
  const frames = `${fps.median.toFixed(1)} fps (slowest twentieth ${fps.slow.toFixed(0)})`;
  const load = `${cores.toFixed(2)} cores, bots ${generator.toFixed(2)}`;
  return `${guests} guests: ${frames}, keys ${key.ms.toFixed(0)} ms of ${key.presses}, time ×${speed.toFixed(2)}, ${load}`;
}

const keepsTime = ({ speed }: Figures) => Math.abs(speed - 1) <= BENT.timeWithin;
const isGood = (figures: Figures) =>
  figures.fps.median >= GOOD.fps && figures.key.ms <= GOOD.keyMs && keepsTime(figures);

/** Grows the crowd until frames fall short, shrinks it until all is well for a while, and then doubles it. */
async function search(crowd: Crowd) {
  async function at(guests: number, seconds: number): Promise<Figures> {
    await crowd.become(Math.min(MOST_GUESTS, Math.round(guests)));
    await sleep(SECONDS.settle * 1000);
    const figures = await crowd.measure(seconds);
    console.error(inWords(figures));
    return figures;
  }
  const empty = await crowd.server.usage('after collecting garbage');
  let now = await at(2 * SEARCH.least, SECONDS.warmUp);
  while (now.fps.median >= GOOD.fps && now.guests < MOST_GUESTS / 2) {
    now = await at(now.guests * (now.fps.median > 1.3 * GOOD.fps ? SEARCH.stride : SEARCH.step), SECONDS.glance);
  }
  do now = await at(now.guests * SEARCH.back, SECONDS.proof);
  while (!isGood(now) && now.guests > SEARCH.least);
  if (!isGood(now)) throw new Error(`not even ${inWords(now)}`);
  return { most: now, twice: await at(2 * now.guests, SECONDS.proof), empty: empty.resident };
}

/** Every thread of the server is held to one core, and the bots to the others. */
async function onOneCore(program: Program) {
  const crowd = await Crowd.gather(program);
  const last = cpus().length - 1;
  try {
    pin(crowd.server.pid, '0');
    pin(process.pid, `1-${last}`);
    return await search(crowd);
  } finally {
    pin(process.pid, `0-${last}`);
    await crowd.leave();
  }
}

export async function capacity(cli: string): Promise<Row[]> {
  const found = [];
  for (const program of bothPrograms(cli)) found.push(await onOneCore(program));
  const [now, first] = found;
  if (!now || !first) return [];
  const { most, twice, empty } = now;
  const times = most.guests / first.most.guests;
  const each = (most.resident - empty) / 2 ** 20 / most.guests;
  const plain = (measure: string, result: string): Row => ({ measure, result, target: '', met: null });
  return [
    {
      measure: `one core, at ${GOOD.fps} fps and ${GOOD.keyMs} ms from key to frame`,
      result: `${inWords(most)}; ${times.toFixed(2)}× the first release`,
      target: `${TARGET.players}× the first release`,
      met: times >= TARGET.players,
    },
    plain('the same, first release', inWords(first.most)),
    {
      measure: 'twice that many',
      result: inWords(twice),
      target: `${BENT.fps} fps, and game time within 2%`,
      met: twice.fps.median >= BENT.fps && keepsTime(twice),
    },
    plain('twice its own many, first release', inWords(first.twice)),
    {
      measure: 'resident memory for each guest',
      result: `${each.toFixed(2)} MB, over ${(empty / 2 ** 20).toFixed(0)} MB when empty`,
      target: `under ${TARGET.megabytes} MB`,
      met: each < TARGET.megabytes,
    },
    plain('output for each guest', `${(most.bytesPerSecondEach / 1000).toFixed(1)} KB a second`),
  ];
}

/** Both servers at the same moment, each with a crowd too small to have its frames rationed. */
export async function serverCost(cli: string): Promise<Row[]> {
  const crowds = await Promise.all(bothPrograms(cli).map(Crowd.gather));
  try {
    await Promise.all(crowds.map((crowd) => crowd.become(SEARCH.least)));
    await sleep(1.5 * SECONDS.warmUp * 1000);
    const [now, first] = await Promise.all(crowds.map((crowd) => crowd.measure(SECONDS.proof)));
    if (!now || !first) return [];
    const share = now.microsecondsPerFrame / first.microsecondsPerFrame;
    const words = (each: Figures) => `${each.microsecondsPerFrame.toFixed(0)} µs at ${each.fps.median.toFixed(0)} fps`;
    const result = `${words(now)}, against ${words(first)}: ${share.toFixed(2)}`;
    const measure = `the server's CPU per frame, ${SEARCH.least} guests`;
    return [{ measure, result, target: `${TARGET.cost} of the first release's`, met: share <= TARGET.cost }];
  } finally {
    await Promise.all(crowds.map((crowd) => crowd.leave()));
  }
}
