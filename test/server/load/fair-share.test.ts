import { PassThrough, Readable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { linesOf } from '../../../source/arcade/cli/lines/play-by-line.js';
import { VisitClock } from '../../../source/arcade/server/visit/visit-clock.js';
import { TestClock } from '../../support/test-clock.js';

test.each([
  ['slow piped lines each wait for the share', 10, 39],
  ['quick piped lines do not wait', 0, 0],
])('%s', async (_, lineMs, turns) => {
  const clock = new TestClock();
  const share = { soon: vi.fn((work) => work()) };
  const stdin = Readable.from(['hint\n'.repeat(40)]);
  const host = { stdin, stdout: new PassThrough(), stop: new AbortController().signal };
  for await (const _line of linesOf(host, new VisitClock(clock, share, vi.fn()))) clock.advance(lineMs);
  expect(share.soon).toHaveBeenCalledTimes(turns);
});
