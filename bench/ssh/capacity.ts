import { setTimeout as sleep } from 'node:timers/promises';
import { firstReleaseCli } from '../first-release.js';
import type { Row } from '../row.js';
import { Crowd, type Figures, MOST_GUESTS, type Program } from './crowd.js';

const GOOD = { fps: 30, keyMs: 50 };
const BENT = { fps: 12, timeWithin: 0.02 };
const TARGET = { players: 1.5, cost: 0.7, megabytes: 3 };
const SECONDS = { warmUp: 12, settle: 3, proof: 8 };
/** Once through the crowd's mix, and too few for a ration. */
const FEW_GUESTS = 40;
/** One unlucky step does not end it. */
const SEARCH = { step: 1.2, failures: 2 };

const bothPrograms = (cli: string): Program[] => [
  { cli, hasRooms: true },
  { cli: firstReleaseCli(), hasRooms: false },
];

function inWords({ guests, fps, key, speed, cores, generator }: Figures): string {
  const frames = `${fps.median.toFixed(1)} fps (slowest twentieth ${fps.slow.toFixed(0)})`;
  const load = `${cores.toFixed(2)} cores, bots ${generator.toFixed(2)}`;
  return `${guests} guests: ${frames}, keys ${key.ms.toFixed(0)} ms of ${key.presses}, time ×${speed.toFixed(2)}, ${load}`;
}

const keepsTime = ({ speed }: Figures) => Math.abs(speed - 1) <= BENT.timeWithin;
/** All the server's threads count towards its one core: the compiler's, the collector's and the database's too. */
const keepsUp = ({ fps, cores }: Figures) => fps.median >= GOOD.fps && cores <= 1;
const isGood = (figures: Figures) => keepsUp(figures) && figures.key.ms <= GOOD.keyMs && keepsTime(figures);

/** Grows the crowd until it is no longer well served, and then to twice the most that were. */
async function search(crowd: Crowd) {
  async function at(guests: number, seconds: number): Promise<Figures> {
    await crowd.become(Math.min(MOST_GUESTS, Math.round(guests)));
    await sleep(SECONDS.settle * 1000);
    const figures = await crowd.measure(seconds);
    console.error(inWords(figures));
    return figures;
  }
  const empty = await crowd.server.usage('after collecting garbage');
  await crowd.become(FEW_GUESTS);
  await sleep(SECONDS.warmUp * 1000);
  const few = await at(FEW_GUESTS, SECONDS.proof);
  let most = few;
  for (let now = few, failures = 0; failures < SEARCH.failures && now.guests < MOST_GUESTS / 2; ) {
    now = await at(now.guests * SEARCH.step, SECONDS.proof);
    failures = isGood(now) ? 0 : failures + 1;
    if (isGood(now)) most = now;
  }
  if (!isGood(most)) console.error('Not even the smallest crowd was well served.');
  return { few, most, twice: await at(2 * most.guests, SECONDS.proof), empty: empty.resident };
}

async function onOneCore(program: Program) {
  const crowd = await Crowd.gather(program);
  return search(crowd).finally(() => crowd.leave());
}

export async function capacity(cli: string): Promise<Row[]> {
  const found = [];
  for (const program of bothPrograms(cli)) found.push(await onOneCore(program));
  const [now, first] = found;
  if (!now || !first) return [];
  const { most, twice, empty } = now;
  const times = most.guests / first.most.guests;
  const each = (most.resident - empty) / 2 ** 20 / most.guests;
  const cost = now.few.microsecondsPerFrame / first.few.microsecondsPerFrame;
  const costOf = ({ microsecondsPerFrame, fps }: Figures) =>
    `${microsecondsPerFrame.toFixed(0)} µs at ${fps.median.toFixed(0)} fps`;
  const plain = (measure: string, result: string): Row => ({ measure, result, target: '', met: null });
  return [
    {
      measure: `the server's CPU per frame, ${FEW_GUESTS} guests`,
      result: `${costOf(now.few)}: ${cost.toFixed(2)} of the first release's ${costOf(first.few)}`,
      target: `${TARGET.cost} of the first release's`,
      met: cost <= TARGET.cost,
    },
    {
      measure: `one core, at ${GOOD.fps} fps and ${GOOD.keyMs} ms from key to frame`,
      result: `${inWords(most)}; ${times.toFixed(2)}× the first release`,
      target: `${TARGET.players}× the first release`,
      met: isGood(most) && times >= TARGET.players,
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
