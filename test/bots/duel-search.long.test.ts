import { expect, test } from 'vitest';
import { starter } from '../support/bots.js';
import { run } from '../support/program.js';

test('the example that searches ahead beats hard, by more than luck', () => {
  const args = [
    'cats/duel',
    '--run',
    starter('duel-search'),
    '--run',
    'hard',
    '--games',
    '400',
    '--seed',
    'a',
    '--json',
  ];
  const [best] = JSON.parse(run(['bot', ...args]).stdout).bots;
  expect(best).toMatchObject({ name: 'duel-search.js', forfeits: 0, tooCloseTo: [] });
});
