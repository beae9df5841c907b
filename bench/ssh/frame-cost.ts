import { setTimeout as sleep } from 'node:timers/promises';
import type { Row } from '../row.js';
import { Crowd, type Figures } from './crowd.js';
import { bothPrograms } from './figures.js';

const TARGET = 0.7;
/** Once through the crowd's mix, and too few for a ration. */
const GUESTS = 40;
/** From and to, in seconds. At first V8's compiler takes a good part. */
const SPANS = { 'first minute': [15, 45], 'third minute': [120, 180] } as const;

const costOf = ({ microsecondsPerFrame, fps }: Figures) =>
  `${microsecondsPerFrame.toFixed(0)} µs at ${fps.median.toFixed(0)} fps`;

/** Today's server and the first release's, each with the same crowd, at the same moment. */
export async function frameCost(cli: string): Promise<Row[]> {
  const crowds: Crowd[] = [];
  try {
    for (const program of bothPrograms(cli)) crowds.push(await Crowd.gather(program));
    await Promise.all(crowds.map((crowd) => crowd.become(GUESTS)));
    const rows = Object.entries(SPANS).map(async ([span, [from, to]]): Promise<Row[]> => {
      await sleep(from * 1000);
      const [now, first] = await Promise.all(crowds.map((crowd) => crowd.measure(to - from)));
      if (!now || !first) return [];
      const ratio = now.microsecondsPerFrame / first.microsecondsPerFrame;
      const result = `${costOf(now)}: ${ratio.toFixed(2)} of the first release's ${costOf(first)}`;
      const measure = `the server's CPU per frame, ${GUESTS} guests, ${span}`;
      return [{ measure, result, target: `${TARGET} of the first release's`, met: ratio <= TARGET }];
    });
    return (await Promise.all(rows)).flat();
  } finally {
    await Promise.all(crowds.map((crowd) => crowd.leave()));
  }
}
