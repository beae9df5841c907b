import { expect, test } from 'vitest';
import { classic } from '../../../source/games/comets/engine/classic.js';
import { BUILT_IN_PACK } from '../../../source/games/comets/engine/levels/built-in/index.js';
import { voyage } from '../../../source/games/comets/engine/voyage/voyage.js';
import { scoreToShare } from '../../../source/games/comets/share.js';

const ended = (game, setup, state) => ({ game, setup, store: { getState: () => state } });

test.each([
  [125, true, '★★★ Cleared in 4.00 s, gold'],
  [250, true, '★★ Cleared in 8.00 s, silver'],
  [1000, true, 'Cleared in 32.00 s'],
  [125, false, 'Lost after 4.00 s, with 2 comets left'],
])('the first level, over in %i frames and won: %s, is shared as "%s"', (steps, won, line) => {
  const state = { steps, outcome: { won, score: won ? steps * 32 : null }, snapshot: { comets: won ? [] : [{}, {}] } };
  expect(scoreToShare(ended(classic, BUILT_IN_PACK[0].setup, state))).toBe(line);
});

test('a won Voyage says so, with its ship', () => {
  const state = { outcome: { won: true, score: 4_200_000, detail: 'home' } };
  expect(scoreToShare(ended(voyage, { ship: 'moth' }, state))).toBe('Won: 4,200,000 points, all 15 waves, in the Moth');
});
