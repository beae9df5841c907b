import { describe, expect, test } from 'vitest';
import { FIRE, SHIELD } from '../../../../../source/games/comets/engine/command.js';
import { MeleeWorld } from '../../../../../source/games/comets/engine/multiplayer/melee/melee-world.js';
import { LEAVE, sit } from '../../../../../source/games/comets/engine/multiplayer/seating.js';
import { table } from './table.js';

/** Seat 0 has seat 1 in its sights. Any others are out of the way. */
function duel(players = 2) {
  const game = table(MeleeWorld, players);
  for (let seat = 2; seat < players; seat++) game.put(seat, 400 + 60 * seat, 100);
  game.put(0, 100, 300);
  game.put(1, 100, 200);
  return game;
}

function shoot(game, held = {}) {
  game.play({ ...held, 0: FIRE });
  return game.play(held, 20);
}

const scored = (game, scores) => {
  for (const [seat, score] of scores.entries()) game.world.seats[seat].scoreboard.score = score;
  return game.play();
};

describe('a fight', () => {
  test('a shot downs a rival for 100 points, and says who got whom', () => {
    const game = duel();
    const { seats, deeds } = shoot(game);
    expect(seats.slice(0, 2)).toMatchObject([
      { score: 100, feats: 1 },
      { ship: null, losses: 1 },
    ]);
    expect(deeds.at(-1)).toMatchObject({ what: 'shot', seat: 1, by: 0, points: 100 });
    expect(game.events.find(({ type }) => type === 'ship-lost').seat).toBe(1);
  });

  test('a lost ship is back after two seconds, and safe for three', () => {
    const game = duel();
    const { tick, deeds } = shoot(game);
    expect(game.play({}, deeds.at(-1).tick + 119 - tick).seats[1].ship).toBeNull();
    expect(game.play().seats[1].ship.safeTicks).toBe(180);
    expect(game.play({}, 180).seats[1].ship.safeTicks).toBe(0);
  });

  test('shots pass through a safe ship, until it fires', () => {
    const game = duel();
    game.world.seats[1].ship.safeTicks = 180;
    expect(shoot(game).seats[1].losses).toBe(0);
    expect(game.play({ 1: FIRE }).seats[1].ship.safeTicks).toBe(0);
    expect(shoot(game).seats[1].losses).toBe(1);
  });

  test('a shield or a comet stops a shot', () => {
    expect(shoot(duel(), { 1: SHIELD }).seats[1].losses).toBe(0);
    const game = duel();
    game.comet('Small', 100, 250);
    expect(shoot(game).seats.slice(0, 2)).toMatchObject([{ score: 5 }, { losses: 0 }]);
  });

  test('two who shoot each other both score', () => {
    const game = duel();
    game.world.seats[1].ship.rotateLeft(346);
    expect(shoot(game, { 1: FIRE }).seats.slice(0, 2)).toMatchObject(new Array(2).fill({ score: 100, losses: 1 }));
  });

  test.each([
    ['two bare ships', {}, [1, 1], [0, 0]],
    ['a shield and a bare ship', { 1: SHIELD }, [1, 0], [0, 100]],
    ['two shields', { 0: SHIELD, 1: SHIELD }, [0, 0], [0, 0]],
  ])('a ramming between %s', (_, keys, losses, scores) => {
    const game = duel();
    game.put(1, 110, 300);
    game.play(keys);
    expect(game.play().seats.slice(0, 2)).toMatchObject(
      [0, 1].map((at) => ({ losses: losses[at], score: scores[at] })),
    );
  });
});

describe('the bounty', () => {
  test.each([
    [[0, 95], null],
    [[0, 100], 1],
    [[300, 300], null],
  ])('with scores of %j is on seat %s', (scores, leader) => {
    expect(scored(duel(), scores).round.leader).toBe(leader);
  });

  test('doubles a kill, and drops a pickup', () => {
    const game = duel();
    scored(game, [0, 150]);
    expect(shoot(game)).toMatchObject({ arcade: { score: 200, pickups: [{}] }, round: { leader: 0 } });
  });
});

describe('the end', () => {
  const places = ({ engine }) => engine.outcome.results.map(({ place, won, left }) => [place, won, left]);

  test('comes after three minutes, and equals share a place', () => {
    const game = duel(3);
    scored(game, [200, 200, 100]);
    expect(game.play({}, 20_000).tick).toBe(10_800);
    expect(game.engine.outcome).toMatchObject({ won: true, score: 200 });
    expect(game.engine.outcome.results.map(({ place }) => place)).toEqual([1, 1, 3]);
  });

  test('puts a leaver behind all who stayed, even one who came later', () => {
    const game = duel();
    scored(game, [100, 500]);
    game.play({ 0: sit('easy') });
    game.play({}, 20_000);
    expect(game.engine.outcome.results).toEqual([
      { seat: 0, since: 0, sitter: 'player', score: 100, place: 3, won: false, left: true },
      { seat: 0, since: 2, sitter: 'easy', score: 0, place: 2, won: false, left: false },
      { seat: 1, since: 0, sitter: 'player', score: 500, place: 1, won: true, left: false },
    ]);
  });

  test('comes at once when the last seat is left, and nobody wins', () => {
    const game = duel(3);
    scored(game, [100, 500, 900]);
    game.play({ 2: LEAVE });
    expect(game.engine.outcome).toBeNull();
    game.play({ 0: LEAVE, 1: LEAVE });
    expect(places(game)).toEqual([2, 1, 3].map((place) => [place, false, true]));
  });
});
