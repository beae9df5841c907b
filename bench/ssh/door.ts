import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../source/arcade/server/limits.js';
import type { Row } from '../row.js';
import { Crowd, MAX_GUESTS } from './crowd.js';
import { inWords } from './figures.js';

/** Slower than the door takes to notice, as a busy evening's arrivals are. */
const ARRIVALS = { first: 40, everyMs: 400 };
const SECONDS = { settle: 3, proof: 10 };

/** Sends guests to a server that judges by its load alone, until one is told that it is full. */
export async function door(cli: string): Promise<Row[]> {
  const crowd = await Crowd.gather(cli, ['--full-below', String(LIMITS.fullBelow.default)]);
  try {
    await crowd.become(ARRIVALS.first);
    let refusal: unknown;
    while (!refusal && crowd.size < MAX_GUESTS) {
      const next = sleep(ARRIVALS.everyMs);
      refusal = await crowd.become(crowd.size + 1).catch((error: unknown) => error);
      await next;
    }
    if (!/turned a guest away|is full/.test(String(refusal))) throw refusal ?? new Error('the door never shut');
    await sleep(SECONDS.settle * 1000);
    const result = inWords(await crowd.measure(SECONDS.proof));
    return [{ measure: 'those inside, once the door has shut by itself', result }];
  } finally {
    await crowd.leave();
  }
}
