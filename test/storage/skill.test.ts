import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shownRating, skillAfter } from '../../source/arcade/storage/queries/multiplayer/skill.js';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const skills = fc.record({ mu: between(0, 50), sigma: between(0.5, 25 / 3) });
const places = fc.integer({ min: 1, max: 5 });
const finishers = fc.record({ skill: skills, place: places });
const runs = { seed: 21, numRuns: 500 };

test('of two equals, the better place never gains less, whoever else finished where', () => {
  fc.assert(
    fc.property(skills, places, places, fc.array(finishers, { maxLength: 6 }), (skill, first, second, others) => {
      const [better, worse] = [first, second].sort().map((place) => ({ skill, place }));
      const gap =
        shownRating(skillAfter(better, [worse, ...others])) - shownRating(skillAfter(worse, [better, ...others]));
      if (first === second) expect(gap).toBe(0);
      else expect(gap).toBeGreaterThanOrEqual(0);
    }),
    runs,
  );
});
