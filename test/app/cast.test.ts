import { expect, test } from 'vitest';
import { castOf } from '../../source/arcade/cli/replays/cast.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { flown } from '../support/played.js';
import { testVenue } from '../support/render-screen.js';

function casting(more, stop = new AbortController().signal) {
  const whole = flown('a');
  const replay = { ...whole, steps: 300, log: whole.log.slice(0, 300), outcome: null };
  const { storage, files, catalogue } = testVenue();
  return castOf(
    { replay, game: arcade, title: 'a', flags: {}, storage, progressed() {}, ...more },
    { files, catalogue, stop },
  );
}

test('a cast that would be too large gets fewer frames, and still reaches the end', async () => {
  const [full, small] = [await casting({}), await casting({ mostBytes: 30_000 })];
  expect(Buffer.byteLength(full)).toBeGreaterThan(60_000);
  expect(Buffer.byteLength(small)).toBeLessThan(36_000);
  expect(small).toContain('■ End');
});

test('an export can be stopped', async () => {
  await expect(casting({}, AbortSignal.abort())).rejects.toThrow('nothing was written');
});
