import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coop } from '../../../../../source/games/comets/engine/multiplayer/coop/coop.js';
import { melee } from '../../../../../source/games/comets/engine/multiplayer/melee/melee.js';
import { Match } from '../../../../../source/kit/rules/match.js';
import { PASS, STRENGTHS } from '../../../../../source/kit/rules/rules.js';

describe.each([melee, coop])('$title', (game) => {
  const { sit, leave, scores } = game.sharing;
  const changes = [leave, ...['player', ...STRENGTHS].map(sit)];
  const only = (seat, command) => Array.from({ length: game.seats }, (_, each) => (each === seat ? command : PASS));

  /** Each move is a change of sitter or of held keys, and some ticks of play. At the end everyone leaves. */
  function playOut(seed, moves) {
    const match = new Match(game, seed, {});
    const held = new Array(game.seats).fill(PASS);
    const entrantSeats = [];
    const play = (commands) => {
      if (match.store.getState().outcome) return false;
      if (!match.play(...commands)) throw new Error(`${commands} was refused`);
      return true;
    };
    for (const [seat, command, ticks] of moves) {
      const { snapshot, steps } = match.store.getState();
      const isChange = changes.includes(command);
      held[seat] = isChange || !snapshot.seats[seat] ? PASS : command;
      if (isChange && play(held.with(seat, command)) && command !== leave) entrantSeats.push({ seat, since: steps });
      for (let tick = 0; tick < ticks; tick++) play(held);
    }
    play(held.fill(leave));
    return { match, entrantSeats };
  }

  test('any order of joins, departures and keys replays to the same result, with one for every sitter', () => {
    const command = fc.oneof(fc.constantFrom(...changes), fc.nat(63), fc.nat(15));
    const moves = fc.array(fc.tuple(fc.nat(game.seats - 1), command, fc.nat(40)), { maxLength: 80, size: 'max' });
    const property = fc.property(fc.string(), moves, (seed, later) => {
      const { match, entrantSeats } = playOut(seed, [[0, sit('player'), 0], [1, sit('player'), 0], ...later]);
      const again = new Match(game, seed, {});
      expect(again.playAll(match.log)).toBe(true);
      expect(again.store.getState()).toEqual(match.store.getState());
      const { results } = match.store.getState().outcome;
      expect(results).toMatchObject(entrantSeats.sort((a, b) => a.seat - b.seat || a.since - b.since));
      expect(Math.min(...results.map(({ place }) => place))).toBe(1);
    });
    fc.assert(property, { seed: 12, numRuns: 30 });
  });

  test('an empty seat may only pass, come or go; a taken one may also press any keys, even with no ship', () => {
    const engine = game.start('seed', {});
    const accepted = (seat) => [...Array(256).keys()].filter((command) => engine.accepts(command, seat));
    engine.step(only(1, sit('player')));
    engine.step(only(1, 32));
    expect(engine.snapshot().seats[1].ship).toBeNull();
    expect(accepted(0)).toEqual([PASS, 64, 65, 66, 67, 128]);
    expect(accepted(1)).toEqual([...Array(68).keys(), 128]);
    expect(scores(engine.snapshot()).slice(0, 3)).toEqual([null, 0, null]);
  });

  test('a round waits for its first sitter', () => {
    const engine = game.start('seed', {});
    for (let tick = 0; tick < 200; tick++) engine.step(only(0, PASS));
    expect(engine.outcome).toBeNull();
  });

  test('a bot flies alike for one seed, and otherwise for another', () => {
    const flight = (seed) => {
      const match = new Match(game, 'seed', {});
      const bot = game.sharing.bot('fair', {}, seed);
      match.play(...only(0, sit('fair')));
      for (let tick = 0; tick < 400; tick++) match.play(...only(0, bot.choose(match.store.getState().snapshot, 0)));
      return match.log.join();
    };
    expect(flight('a')).toBe(flight('a'));
    expect(flight('a')).not.toBe(flight('b'));
  });
});
