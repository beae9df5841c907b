import { expect, test } from 'vitest';
import { duel } from '../../../../source/games/cats/engine/duel/duel.js';
import { RESIGN } from '../../../../source/games/cats/engine/duel/duel-engine.js';
import { catMove, MAX_TURNS, reachOf, winnerOf } from '../../../../source/games/cats/engine/duel/rules.js';
import { DUEL_MODE } from '../../../../source/games/cats/published/duel.js';
import { systemClock } from '../../../../source/kit/rules/clock.js';
import { Match } from '../../../../source/kit/rules/match.js';
import { Random } from '../../../../source/kit/rules/random.js';
import { replayOf, verifyReplay } from '../../../../source/kit/rules/replay/replay.js';
import { makeReplay, parseReplay } from '../../../../source/kit/rules/replay/replay-file.js';
import { PASS, STRENGTHS } from '../../../../source/kit/rules/rules.js';
import { inSlices } from '../../../../source/kit/rules/work.js';

test.each([
  ['flees into a home', 0, 13, 12, 1, 11],
  ['stays at a wall', 0, 8, 3, 2, 3],
  ['comes beside the first dog on the left', 0, 18, 8, 4, 12],
  ['comes beside the second dog on the right', 1, 18, 8, 4, 14],
  ['is startled to the lowest homeward square', 1, 13, 13, 6, 9],
  ['joins the dog', 1, 24, 2, 6, 24],
  ['is home, and stays', 1, 12, 11, 6, undefined],
])('a cat %s', (_, side, dog, cat, roll, to) => {
  expect(catMove(side, dog, cat, roll)?.to).toBe(to);
});

test('a dog walks a step or stays, never in a home or on the other dog', () => {
  expect(reachOf({ cats: [], dogs: [12, 13], turn: 0 })).toEqual([7, 8, 12, 17, 18]);
});

test.each([
  [[1, 6, 11, 5, 10], 9, 0],
  [[1, 6, 13, 5, 10], 39, null],
  [[1, 6, 13, 5, 10], 40, 'neither'],
  [[1, 13, 13, 5, 10], 40, 1],
])('with cats on %j after %i turns the winner is %s', (cats, turn, winner) => {
  expect(winnerOf({ cats, dogs: [7, 9], turn })).toBe(winner);
});

test('a seat may resign out of turn, but not move', () => {
  const match = new Match(duel, 'a', {});
  expect([match.play(PASS, 14), match.play(13, PASS), match.play(PASS, RESIGN)]).toEqual([false, false, true]);
  expect(match.store.getState().outcome.results).toMatchObject([
    { place: 1, won: true, left: false },
    { place: 2, won: false, left: true },
  ]);
});

test('a draw shares first place', () => {
  const match = new Match(duel, 'a', {});
  match.play(RESIGN, RESIGN);
  expect(match.store.getState().outcome.results).toMatchObject(Array(2).fill({ place: 1, won: false }));
});

test('any order of moves, passes, resignations and illegal commands replays alike', () => {
  const endings = new Set();
  for (let game = 0; game < 200; game++) {
    const [random, match] = [new Random(`${game}`, 'test'), new Match(duel, `${game}`, {})];
    const state = () => match.store.getState();
    const any = () =>
      random.next() < 0.01 ? RESIGN : random.pick([PASS, random.pick(state().snapshot.legal), random.below(30)]);
    while (!state().outcome) match.play(any(), any());
    expect(verifyReplay(parseReplay(makeReplay(replayOf(match))), [duel]).store.getState()).toEqual(state());
    expect(state().snapshot.turn).toBeLessThanOrEqual(MAX_TURNS);
    endings.add(`${state().snapshot.ending.winner} ${state().snapshot.ending.resigned}`);
  }
  expect([...endings]).toEqual(expect.arrayContaining(['0 ', '1 ', '0 1', '1 0']));
});

test.each(STRENGTHS)('the %s bot answers at once, and the same in slices', async (strength) => {
  const match = new Match(duel, 'a', {});
  const [quick, slow] = [0, 1].map(() => duel.sharing.bot(strength, {}, 'b'));
  for (let seat = 0; !match.store.getState().outcome; seat = 1 - seat) {
    const { snapshot } = match.store.getState();
    const square = quick.choose(snapshot, seat);
    expect(await inSlices(slow.think(snapshot, seat), systemClock)).toBe(square);
    expect(match.play(...(seat === 0 ? [square, PASS] : [PASS, square]))).toBe(true);
  }
});

test('the published state is from the seat that is asked', () => {
  const state = (seat) => DUEL_MODE.state(new Match(duel, 'a', {}).store.getState(), seat);
  expect(state(0)).toMatchObject({ dog: 15, rivalDog: 12, legal: [9, 14, 19], home: [1, 6, 11, 16, 21] });
  expect(state(1)).toMatchObject({ dog: 12, rivalDog: 15, legal: [], home: [5, 10, 15, 20, 25] });
  expect(() => DUEL_MODE.choose({ size: '4' })).toThrow('it takes no --size');
});
