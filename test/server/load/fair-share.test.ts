import { PassThrough, Readable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { playByLine } from '../../../source/arcade/cli/play-by-line.js';
import { VisitClock } from '../../../source/arcade/server/visit/visit-clock.js';
import { matchAtStart } from '../../../source/kit/rules/replay/replay.js';
import { games, unfinished } from '../../storage/toy-games.js';
import { TestClock } from '../../support/test-clock.js';

test.each([
  ['slow piped lines each wait for the share', 10, 39],
  ['quick piped lines do not wait', 0, 0],
])('%s', async (_, lineMs, turns) => {
  const clock = new TestClock();
  const share = { soon: vi.fn((work) => work()) };
  const stdin = Readable.from(['hint\n'.repeat(40)]);
  const host = { stdin, stdout: new PassThrough(), stop: new AbortController().signal };
  const storage = { subscribe: () => () => {} };
  const venue = { clock: new VisitClock(clock, share, vi.fn()), random: () => 0, storage };
  const { game, setup, seed } = matchAtStart(unfinished(1), games);
  await playByLine(host, venue, { game, setup, seed }, async (_match, { lines }) => {
    for await (const _line of lines) clock.advance(lineMs);
  });
  expect(share.soon).toHaveBeenCalledTimes(turns);
});
