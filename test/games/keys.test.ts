import { expect, test } from 'vitest';
import { topicsOf } from '../../source/arcade/app/help/topics.js';
import { loadGames } from '../../source/arcade/app/load-games.js';
import { lobbyKeys } from '../../source/arcade/app/lobby/keys.js';
import { CATALOGUE } from '../../source/games/catalogue.js';

const MEANINGS = {
  b: /back/i,
  c: /copy/i,
  e: /hyperspace/i,
  f: /auto-fire/i,
  g: /ghost/i,
  h: /hint/i,
  i: /help/i,
  k: /keypad/i,
  l: /bots|computer/i,
  m: /mouse/i,
  n: /name/i,
  o: /save/i,
  p: /pause|play/i,
  q: /resign|leave/i,
  r: /restart|to the start/i,
  t: /two players|private room/i,
  u: /undo/i,
  v: /watch/i,
  y: /redo/i,
};

async function actions() {
  const keymaps = [lobbyKeys, ...topicsOf(await loadGames(CATALOGUE), { lobby: {} }).map(({ keys }) => keys)];
  return keymaps.flatMap(Object.values);
}

test.each(Object.entries(MEANINGS))('%s means one thing on every screen', async (key, meaning) => {
  const isAzerty = ({ id }) => id === 'comets.left' && key === 'q';
  const labels = (await actions()).flatMap((action) =>
    action.keys.includes(key) && !isAzerty(action) ? action.label : [],
  );
  expect(labels).not.toEqual([]);
  expect(labels.filter((label) => !meaning.test(label))).toEqual([]);
});

test('no other letter is in use, but for the arrows and Classic', async () => {
  const letters = new Set((await actions()).flatMap(({ keys }) => keys.filter((key) => /^[a-z]$/.test(key))));
  expect([...letters].filter((key) => !(key in MEANINGS)).sort()).toEqual([...'adswxz']);
});
