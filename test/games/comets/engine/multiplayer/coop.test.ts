import { expect, test } from 'vitest';
import { FIRE } from '../../../../../source/games/comets/engine/command.js';
import { coop } from '../../../../../source/games/comets/engine/multiplayer/coop/coop.js';
import { CoopWorld } from '../../../../../source/games/comets/engine/multiplayer/coop/coop-world.js';
import { LEAVE, sit } from '../../../../../source/games/comets/engine/multiplayer/seating.js';
import { table } from './table.js';

function knockOut(game, seat, x = 700, y = 100) {
  game.world.seats[seat].scoreboard.lives = 1;
  game.put(seat, x, y);
  game.comet('Small', x, y);
  game.play();
}

function withMateOut() {
  const game = table(CoopWorld, 2);
  game.put(0, 400, 300);
  knockOut(game, 1);
  return game;
}

test.each([
  [1, 4],
  [2, 6],
  [4, 10],
])('a crew of %i meets %i comets in the first wave', (crew, count) => {
  const { world, play } = table(CoopWorld, crew, { comets: true });
  for (const { ship } of world.players) ship.safeTicks = 10_000;
  while (!world.wave.allArrived) play();
  expect(world.swarm.comets).toHaveLength(count);
});

test('shots and ships pass through team-mates', () => {
  const game = table(CoopWorld, 3);
  game.put(0, 100, 300);
  game.put(1, 100, 200);
  game.put(2, 100, 200);
  expect(game.play({ 0: FIRE }, 30).seats.map((seat) => seat?.losses)).toEqual([0, 0, 0, undefined]);
});

test('a pilot who is out stays out until a team-mate has been at the beacon for long enough', () => {
  const game = withMateOut();
  expect(game.play({}, 600).seats[1]).toMatchObject({ ship: null, beacon: { x: 700, y: 100, progress: 0 } });
  game.put(0, 660, 100);
  expect(game.play({}, 20).seats[1].beacon.progress).toBe(0.5);
  const { seats, deeds } = game.play({}, 20);
  expect(seats[1]).toMatchObject({ ship: { x: 700, y: 100, safeTicks: 150 }, beacon: null, player: { lives: 1 } });
  expect(deeds.at(-1)).toMatchObject({ what: 'revived', seat: 1, by: 0 });
});

test.each(['easy', 'fair', 'hard'])('a bot that is %s flies to the rescue', (strength) => {
  const game = withMateOut();
  const bot = coop.sharing.bot(strength, {}, 'seed');
  for (let tick = 0; tick < 400; tick++) game.play([bot.choose(game.engine.snapshot(), 0)]);
  expect(game.seat(0).feats).toBe(1);
});

test('leaving and sitting down again wins no ship back', () => {
  const game = withMateOut();
  game.play({ 1: LEAVE });
  expect(game.play({ 1: sit('player') }).seats[1]).toMatchObject({ ship: null, beacon: { progress: 0 } });
});

test('the game ends when the whole crew is out, with what the crew scored while each was in it', () => {
  const game = withMateOut();
  game.play({ 2: sit('player') });
  knockOut(game, 0);
  expect(game.play({}, 200).seats[2].ship).not.toBeNull();
  expect(game.engine.outcome).toBeNull();
  knockOut(game, 2, 100, 400);
  game.play({}, 200);
  expect(game.engine.outcome).toMatchObject({
    won: false,
    score: 300,
    results: [300, 300, 200].map((score) => ({ score, place: 1, left: false })),
  });
});
