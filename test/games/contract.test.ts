import { createElement } from 'react';
import { describe, expect, test } from 'vitest';
import { topicsOf } from '../../source/arcade/app/help/topics.js';
import { loadGames } from '../../source/arcade/app/load-games.js';
import { clashOf } from '../../source/arcade/app/settings/bindings.js';
import * as screens from '../../source/arcade/cli/screens.js';
import { CATALOGUE, GAMES } from '../../source/games/catalogue.js';
import { findGame } from '../../source/kit/game/catalogue.js';
import { Match } from '../../source/kit/rules/match.js';
import { matchAtEnd, matchAtStart, replayOf, seek, verifyReplay } from '../../source/kit/rules/replay/replay.js';
import { makeReplay, parseReplay } from '../../source/kit/rules/replay/replay-file.js';
import { goldenOf } from '../support/played.js';
import { renderScreen, testVenue } from '../support/render-screen.js';

const show = (opening) => renderScreen(opening, { venue: testVenue({ catalogue: CATALOGUE }) });

/** How many rows show more than blank space and the sides of a frame. */
const drawnRows = (screen) => screen.picture().match(/^.*[^\s│].*$/gm).length;

describe.each(GAMES)('$id, rules $rules', (game) => {
  const golden = goldenOf(game);
  const halfway = Math.ceil(golden.steps / 2);

  // If this fails, the rules have changed: see "When rules change" in docs/contributing/adding-a-game.md.
  test('plays its golden replay to the recorded end', () => {
    expect(golden.outcome.score).not.toBeNull();
    expect(verifyReplay(golden, GAMES).store.getState()).toMatchObject({
      steps: golden.steps,
      outcome: golden.outcome,
    });
  });

  test('gives the same state for the same log, played whole, step by step or after going back', () => {
    const stepped = matchAtStart(golden, GAMES);
    for (let at = 0; at < halfway * game.seats; at += game.seats)
      stepped.play(...golden.log.subarray(at, at + game.seats));
    const rewound = matchAtEnd(golden, GAMES);
    seek(rewound, golden, halfway);
    expect(stepped.store.getState().steps).toBe(halfway);
    expect(rewound.store.getState()).toEqual(stepped.store.getState());
  });

  test('gives snapshots that later steps leave alone', () => {
    const match = matchAtStart(golden, GAMES);
    seek(match, golden, halfway);
    const { snapshot } = match.store.getState();
    const copy = structuredClone(snapshot);
    seek(match, golden, golden.steps);
    expect(snapshot).toEqual(copy);
  });

  test('has a setup that survives JSON', () => {
    const setup = game.parseSetup(golden.setup);
    const revived = game.parseSetup(JSON.parse(JSON.stringify(setup)));
    expect(revived).toEqual(setup);
    expect(game.ranking.table(revived)).toBe(game.ranking.table(setup));
  });

  test('has a replay that survives its file, finished or not', () => {
    const match = matchAtStart(golden, GAMES);
    for (const step of [0, halfway, golden.steps]) {
      seek(match, golden, step);
      const again = verifyReplay(parseReplay(makeReplay(replayOf(match))), GAMES);
      expect(again.store.getState()).toEqual(match.store.getState());
    }
  });

  test('takes no command once it is over', () => {
    const ended = matchAtEnd(golden, GAMES);
    // Some engines refuse by themselves, which would hide a match that did not.
    const engine = Object.assign(ended.copyEngine(), { accepts: () => true, step() {} });
    for (const match of [ended, new Match(game, ended.seed, ended.setup, engine)])
      expect(match.play(...golden.log.subarray(-game.seats))).toBe(false);
  });

  test('has a view for a player', async () => {
    const screen = await show(screens.game({ game, setup: game.parseSetup(golden.setup), seed: 'golden' }));
    expect(screen.picture()).toContain('? help');
    expect(drawnRows(screen)).toBeGreaterThan(8);
    expect(screen.picture().split('\n')).toHaveLength(24);
  });

  test('has a view for a viewer, whose keys play nothing', async () => {
    const own = await findGame(CATALOGUE, game).loadScreens();
    const match = new Match(game, 'golden', game.parseSetup(golden.setup));
    const screen = await show([createElement(own.View, { match, role: { kind: 'viewer' } })]);
    screen.press('5', 'enter', ...Object.values(own.keys).flatMap(({ keys }) => keys));
    screen.wait(1000);
    expect(match.store.getState()).toMatchObject({ steps: 0, aids: [] });
    expect(screen.picture()).toContain('? help');

    const atStart = screen.picture();
    seek(match, golden, halfway);
    screen.wait(1000);
    expect(drawnRows(screen)).toBeGreaterThan(8);
    expect(screen.picture()).not.toBe(atStart);
  });

  test('has a replay screen that runs to the end', async () => {
    const screen = await show(screens.replay(golden, 'golden'));
    screen.press('end');
    expect(screen.picture()).toContain('■ End');
    expect(screen.picture().split('\n')).toHaveLength(24);
  });
});

test('no default key clashes with another, and every action has an id of its own', async () => {
  const topics = topicsOf(await loadGames(CATALOGUE));
  const actions = topics.flatMap(({ keys }) => Object.values(keys));
  expect(actions.flatMap((action) => action.keys.flatMap((key) => clashOf(topics, {}, action, key) ?? []))).toEqual([]);
  expect(new Set(actions.map(({ id }) => id)).size).toBe(actions.length);
});
