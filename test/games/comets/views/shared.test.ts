import { createElement } from 'react';
import { describe, expect, test } from 'vitest';
import { FIRE, LEFT, RIGHT, THRUST } from '../../../../source/games/comets/engine/command.js';
import { coop } from '../../../../source/games/comets/engine/multiplayer/coop/coop.js';
import { melee } from '../../../../source/games/comets/engine/multiplayer/melee/melee.js';
import { CometsView } from '../../../../source/games/comets/views/comets-view.js';
import { deedInWords } from '../../../../source/games/comets/views/multiplayer/kill-feed.js';
import { Roster } from '../../../../source/games/comets/views/multiplayer/roster.js';
import { textWidth } from '../../../../source/kit/canvas/width.js';
import { Match } from '../../../../source/kit/rules/match.js';
import { renderScreen } from '../../../support/render-screen.js';
import { flying } from './flying.js';

const NAMES = ['ann', 'me', 'alexandra', 'alexandre', '宇宙の海賊キャプテン', 'José'];

/** A full room as its second seat sees it. Bots fly every ship, and the first six have the names of people. */
function room(game = melee) {
  const match = new Match(game, 'room', {});
  const bots = Array.from({ length: game.seats }, (_, seat) => game.sharing.bot('fair', {}, `${seat}`));
  match.play(...bots.map((_, seat) => game.sharing.sit(NAMES[seat] ? 'player' : 'fair')));
  for (const [seat, name] of NAMES.slice(0, game.seats).entries()) match.notePlayer({ seat, since: 0, name });
  const role = {
    kind: 'player',
    seats: [1],
    start: {},
    setRunning: null,
    steer: () => () => {},
    again: () => rematches++,
  };
  let rematches = 0;
  return {
    match,
    rematches: () => rematches,
    show: (size) => renderScreen([createElement(CometsView, { match, role })], { size }),
    playUntil(isDone) {
      for (
        let state = match.store.getState();
        !state.outcome && !isDone(state.snapshot);
        state = match.store.getState()
      )
        match.play(...bots.map((bot, seat) => bot.choose(state.snapshot, seat)));
    },
  };
}

describe('a full room', () => {
  test('of Melee, in play and at its end', async () => {
    const { playUntil, show, rematches } = room();
    const shown = async (name) => {
      for (const size of ['80x24', '40x16', '100x12']) {
        const screen = await show(size);
        expect(screen.picture()).toMatchSnapshot(`${name} at ${size}`);
        screen.press('enter');
        screen.close();
      }
    };
    playUntil(({ tick, seats }) => tick > 1500 && seats.every(({ ship }) => ship));
    await shown('play');
    expect(rematches()).toBe(0);
    playUntil(() => false);
    await shown('podium');
    expect(rematches()).toBe(3);
  });

  test('of Co-op says who is out, and at its end how each did', async () => {
    const { playUntil, show } = room(coop);
    playUntil(({ seats }) => seats[0].beacon && seats[1].ship);
    const screen = await show('80x24');
    expect(screen.picture()).toContain('Fly into the ring to save ann');
    expect(screen.picture()).toMatchSnapshot('rescue');
    screen.close();
    playUntil(() => false);
    expect((await show('40x12')).picture()).toMatchSnapshot('end');
  });

  test('has tags that differ and fit, whatever the names', () => {
    const badges = new Roster(room().match, [1]).all;
    expect(badges.map(({ tag }) => tag)).toEqual([
      'ann',
      'YOU',
      'alexan3',
      'alexan4',
      '宇宙の…',
      'José',
      'bot G',
      'bot H',
    ]);
    expect(badges.map(({ initial }) => initial)).toEqual(['ann', 'YOU', 'ale3', 'ale4', '宇宙', 'José', '[G]', '[H]']);
  });

  test.each([
    ['shot', 0, 1, 200, 'You shot ann ★ +200'],
    ['shot', 1, 6, 100, 'bot G shot you'],
    ['ship', 0, 5, 100, 'José rammed ann +100'],
    ['ship', 1, 0, 0, 'ann ran into you'],
    ['shot', 1, null, 0, 'A saucer shot you'],
    ['revived', 1, 0, 0, 'ann brought you back'],
    ['shot', 4, 2, 100, 'alexandra shot 宇宙の海賊… +100'],
  ])('tells who got whom: %s, %i, %s', (what, seat, by, points, words) => {
    const { text } = deedInWords({ what, seat, by, points }, new Roster(room().match, [1]).all, 36);
    expect(text).toBe(words);
    expect(textWidth(text)).toBeLessThanOrEqual(36);
  });
});

describe('with no server', () => {
  const start = { game: melee, setup: {}, seed: 'a' };
  const held = (screen) => screen.log().slice(-melee.seats, 2 - melee.seats);

  test('one player is among three bots, whose strength a key changes', async () => {
    const screen = await flying(start);
    const sitters = () => screen.state().snapshot.seats.flatMap((seat) => seat?.sitter ?? []);
    expect(sitters()).toEqual(['player', 'fair', 'hard', 'easy']);
    screen.press('l', 'up');
    screen.wait(100);
    expect(sitters()).toEqual(['player', 'easy', 'easy', 'easy']);
  });

  test('two share a keyboard that reports releases', async () => {
    const screen = await flying(start);
    screen.press('t');
    expect(screen.picture()).toContain('P1 A/D turn, W thrust, Space fire, S shield');
    expect(screen.picture()).toContain('P2 ←/→ turn, ↑ thrust, . fire, ↓ shield');
    for (const key of ['right', '.', 'a', 'w']) screen.key(key, 'press');
    screen.wait(100);
    expect(held(screen)).toEqual([LEFT | THRUST, RIGHT | FIRE]);
    screen.key('right', 'release');
    screen.wait(100);
    expect(held(screen)).toEqual([LEFT | THRUST, FIRE]);
    screen.press('p', 'p');
    screen.wait(100);
    expect(held(screen)).toEqual([0, 0]);
  });

  test('the second takes the mouse where it does not, and turns to the pointer', async () => {
    const screen = await flying(start, { keyboard: 'presses' });
    screen.press('t');
    expect(screen.picture()).toContain('P2 mouse aims, left fires, right thrusts');
    const [column, row] = [78, 21];
    screen.press('left');
    screen.send({ type: 'mouse', action: 'press', button: 'left', column, row });
    screen.wait(40);
    expect([held(screen)[0], held(screen)[1] & FIRE]).toEqual([LEFT, FIRE]);
    screen.wait(900);
    const { x, y, angle } = screen.state().snapshot.seats[1].ship;
    expect(Math.cos(angle - Math.atan2(930 - x, 468 - y))).toBeCloseTo(1);
  });
});

test("a crew's rows add up to its score after a seat has changed hands", async () => {
  const { match, show, playUntil } = room(coop);
  playUntil(({ seats }) => seats[3].player.score > 0);
  const { score } = match.store.getState().snapshot.seats[3].player;
  match.play(0, 0, 0, coop.sharing.sit('player'));
  while (match.play(THRUST, THRUST, THRUST, THRUST));
  const screen = await show('100x30');
  screen.wait(5000);
  expect(screen.picture()).toMatch(new RegExp(`Earlier pilots +${score}\\b`));
});
