import { setTimeout as sleep } from 'node:timers/promises';
import type { Row } from '../row.js';
import { Crowd, type Figures, MAX_GUESTS } from './crowd.js';
import { inWords } from './figures.js';

const GOOD = { fps: 30, keyMs: 50, timeWithin: 0.02 };
const SECONDS = { warmUp: 15, settle: 3, proof: 8 };
/** Once through the crowd's mix. */
const MIN_GUESTS = 40;
/** Steps are long while the server is at its ease, and one unlucky step does not end it. */
const SEARCH = { longStep: 1.35, step: 1.1, easyBelowCores: 0.65, failures: 2 };

const keepsTime = ({ speed }: Figures) => Math.abs(speed - 1) <= GOOD.timeWithin;
/** All the server's threads count towards its one core: the compiler's, the collector's and the database's too. */
const keepsUp = ({ fps, cores }: Figures) => fps.median >= GOOD.fps && cores <= 1;
const isGood = (figures: Figures) => keepsUp(figures) && figures.key.ms <= GOOD.keyMs && keepsTime(figures);

/** Grows the crowd until it is no longer well served, and then to twice the most that were. */
async function search(crowd: Crowd) {
  async function at(guests: number): Promise<Figures> {
    await crowd.become(Math.min(MAX_GUESTS, Math.round(guests)));
    await sleep(SECONDS.settle * 1000);
    const figures = await crowd.measure(SECONDS.proof);
    console.error(inWords(figures));
    return figures;
  }
  const empty = await crowd.server.usage('after collecting garbage');
  await crowd.become(MIN_GUESTS);
  await sleep(SECONDS.warmUp * 1000);
  let most = await at(MIN_GUESTS);
  // A slow key may be the machine's doing, so only too few frames end the search.
  for (let now = most, failures = 0; failures < SEARCH.failures && now.guests < MAX_GUESTS / 2; ) {
    now = await at(now.guests * (now.cores < SEARCH.easyBelowCores ? SEARCH.longStep : SEARCH.step));
    failures = keepsUp(now) ? 0 : failures + 1;
    if (isGood(now)) most = now;
  }
  if (!isGood(most)) console.error('Not even the smallest crowd was well served.');
  return { most, twice: await at(2 * most.guests), empty: empty.resident };
}

export async function onOneCore(cli: string) {
  const crowd = await Crowd.gather(cli);
  return search(crowd).finally(() => crowd.leave());
}

export async function capacity(cli: string): Promise<Row[]> {
  const { most, twice, empty } = await onOneCore(cli);
  const each = (most.resident - empty) / 2 ** 20 / most.guests;
  return [
    {
      measure: `one core, at ${GOOD.fps} fps and ${GOOD.keyMs} ms from key to frame`,
      result: isGood(most) ? inWords(most) : `not even ${inWords(most)}`,
    },
    { measure: 'twice that many', result: inWords(twice) },
    {
      measure: 'resident memory for each guest',
      result: `${each.toFixed(2)} MB, over ${(empty / 2 ** 20).toFixed(0)} MB when empty`,
    },
    { measure: 'output for each guest', result: `${(most.bytesPerSecondEach / 1000).toFixed(1)} KB a second` },
  ];
}
