import { describe, expect, test } from 'vitest';
import { loadCoach } from '../../../../source/games/cats/engine/coach/load-coach.js';
import { foresee } from '../../../../source/games/cats/engine/coach/preview.js';
import { Random } from '../../../../source/kit/rules/random.js';
import { matchOf, now, playOut } from './positions.js';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe.each([3, 4, 5, 6, 7, 8, 9])('on a board of size %i', (size) => {
  test.each([2, 3, 4, 5, 8].flatMap((cats) => [false, true].map((walk) => [cats, walk])))(
    'following the hints makes par with %i cats, walking %s, and the preview is never wrong',
    async (cats, walk) => {
      const match = matchOf('puzzle', { cats, size, walk }, `${size}${cats}`);
      const { par, rolls } = now(match).puzzle;
      expect(par).toBeGreaterThanOrEqual(3);
      expect(rolls.filter((row) => row.every((roll) => roll === 6))).toEqual([]);
      const coach = await loadCoach('puzzle', match.setup);
      for (let left = par; left > 0; left--) {
        const { best } = coach.advise(now(match));
        expect(best.expectedTurns).toBe(left);
        const foreseen = foresee(now(match), best.square);
        match.play(best.square);
        expect(now(match).moves).toEqual(foreseen);
      }
      expect(match.store.getState().outcome).toEqual({ won: true, score: 0, aids: [] });
    },
  );
});

test('a review blames random play on choice, while luck evens out', async () => {
  const coach = await loadCoach('clowder', { cats: 10, size: 3, walk: false });
  const random = new Random('dog', 'test');
  const reviews = Array.from({ length: 1500 }, (_, seed) =>
    coach.review(playOut(matchOf('clowder', {}, `${seed}`), ({ legal }) => random.pick(legal))),
  );
  // An independent solver gives 17.02 turns at random and 9.84 with best play.
  expect(mean(reviews.map(({ lostByChoice }) => lostByChoice))).toBeCloseTo(17.02 - 9.84, 0);
  expect(mean(reviews.map(({ lostByLuck }) => lostByLuck))).toBeCloseTo(0, 0);
});
