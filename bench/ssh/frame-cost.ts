import { setTimeout as sleep } from 'node:timers/promises';
import type { Row } from '../row.js';
import { Crowd, type Figures } from './crowd.js';

/** Once through the crowd's mix, and too few for a ration. */
const GUESTS = 40;
/** From and to, in seconds. At first V8's compiler takes a good part. */
const SPANS = { 'first minute': [15, 45], 'third minute': [120, 180] } as const;

const costOf = ({ microsecondsPerFrame, fps }: Figures) =>
  `${microsecondsPerFrame.toFixed(0)} µs at ${fps.median.toFixed(0)} fps`;

export async function frameCost(cli: string): Promise<Row[]> {
  const crowd = await Crowd.gather(cli);
  try {
    await crowd.become(GUESTS);
    const rows = Object.entries(SPANS).map(async ([span, [from, to]]) => {
      await sleep(from * 1000);
      const result = costOf(await crowd.measure(to - from));
      return { measure: `the server's CPU per frame, ${GUESTS} guests, ${span}`, result };
    });
    return await Promise.all(rows);
  } finally {
    await crowd.leave();
  }
}
