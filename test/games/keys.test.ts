import { expect, test } from 'vitest';
import { topicsOf } from '../../source/arcade/app/help/topics.js';
import { loadGames } from '../../source/arcade/app/load-games.js';
import { lobbyKeys } from '../../source/arcade/app/lobby/keys.js';
import { CATALOGUE } from '../../source/games/catalogue.js';

test.each([
  ['v', /watch/i],
  ['o', /save/i],
  ['r', /restart|to the start/i],
  ['g', /ghost/i],
  ['c', /code|copy|invite|share/i],
])('%s means one thing on every screen', async (key, meaning) => {
  const keymaps = [lobbyKeys, ...topicsOf(await loadGames(CATALOGUE), { lobby: {} }).map(({ keys }) => keys)];
  const labels = keymaps.flatMap(Object.values).flatMap(({ keys, label }) => (keys.includes(key) ? label : []));
  expect(labels).not.toEqual([]);
  expect(labels.filter((label) => !meaning.test(label))).toEqual([]);
});
