import { expect, test } from 'vitest';
import { expectedLength } from '../../../../source/games/cats/engine/coach/length.js';
import { DiceEngine } from '../../../../source/games/cats/engine/dice-engine.js';
import { solve } from '../../../../source/games/cats/engine/solver/solve.js';
import { tableOf } from '../../../../source/games/cats/engine/solver/table.js';
import { finish } from '../../../../source/kit/rules/work.js';
import { bothDogs, describeTables } from './solver-tables.js';

describeTables([8, 9, 10].map((cats) => ['classic', cats]));

test.each(
  bothDogs([
    ['classic', 2],
    ['classic', 3],
    ['classic', 4],
    ['clowder', 10],
  ]),
)('real games of %s with %i cats, walking %s, last as long as the solver says', (mode, count, walk) => {
  const table = finish(tableOf(mode, count, solve(mode, count, walk)));
  const setup = { cats: count, size: 3, walk };
  const { turns } = expectedLength(mode, setup);
  const games = Math.round(100_000 / turns);
  const scores = Array.from({ length: games }, (_, seed) => {
    const engine = new DiceEngine(mode, `${seed}`, setup);
    while (!engine.outcome) {
      const { cats, legal } = engine.snapshot();
      const offsets = table.offsets(cats, legal);
      engine.step([legal[offsets.indexOf(Math.min(...offsets))]]);
    }
    return engine.outcome.score;
  });
  const mean = scores.reduce((sum, score) => sum + score) / games;
  const standardError = Math.sqrt(scores.reduce((sum, score) => sum + (score - mean) ** 2, 0)) / games;
  expect(Math.abs(mean - turns)).toBeLessThan(3.5 * standardError);
  if (mode === 'classic') expect(table.base).toBeCloseTo(turns, 6);
});
