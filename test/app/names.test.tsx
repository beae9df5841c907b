import { expect, test } from 'vitest';
import { LobbyScreen } from '../../source/arcade/app/lobby/lobby-screen.js';
import { Scores } from '../../source/arcade/app/scores/scores.js';
import { SettingsScreen } from '../../source/arcade/app/settings/settings-screen.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { textWidth } from '../../source/kit/canvas/width.js';
import { Match } from '../../source/kit/rules/match.js';
import { testLobby } from '../lobby/test-lobby.js';
import { herded } from '../support/played.js';
import { renderScreen, testVenue } from '../support/render-screen.js';

/** The columns in which a pattern ends, on the lines that have it. */
const endsOf = (picture, pattern) =>
  picture.split('\n').flatMap((line) => new RegExp(`^.*${pattern}`).exec(line)?.map(textWidth) ?? []);

const NAMES = ['W'.repeat(16), '漢'.repeat(16), 'q\u0301'.repeat(8), 'שלום עולם مرحبا', '🐈👍🏽'.repeat(5)];
const size = '40x16';

test('names of every kind keep the columns of a leaderboard and of the lobby', async () => {
  const [venue, lobby, game] = [testVenue({ player: NAMES[1] }), testLobby(), await herded('clowder', 'a')];
  const places = NAMES.map((name) => lobby.arrive(name));
  for (const [index, name] of NAMES.entries()) {
    await venue.storage.rename(name, name);
    await venue.storage.record(name, 'game', game);
    places[index].sit(new Match(arcade, 'a', {}));
  }
  const scores = await renderScreen([<Scores key="scores" />], { venue, size });
  await expect.poll(scores.picture).toMatch(/漢… +← you/);
  expect(endsOf(scores.picture(), 'turns')).toEqual(Array(5).fill(14));

  const screen = await renderScreen([<LobbyScreen key="lobby" lobby={places[1]} />], { venue, size });
  expect(endsOf(screen.picture(), 'LIVE')).toEqual(Array(4).fill(39));
  expect(screen.picture()).toContain('漢…, and can be watched.');
});

test.each(NAMES)('the dialog for the name %s keeps its border', async (name) => {
  const venue = testVenue();
  await venue.storage.rename('local', name);
  const screen = await renderScreen([<SettingsScreen key="settings" />], { venue, size });
  await expect.poll(screen.picture).not.toContain('(none)');
  screen.press('enter');
  expect(screen.picture()).toContain(name);
  expect(new Set(endsOf(screen.picture(), '[│╮╯]')).size).toBe(1);
});
