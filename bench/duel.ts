// Measures the duel's balance: `npx tsx bench/duel.ts [GAMES]`. Every game is seeded, so the figures repeat exactly.

import { duel } from '../source/games/cats/engine/duel/duel.js';
import { type DuelSnapshot, startDuel } from '../source/games/cats/engine/duel/duel-engine.js';
import { Searcher } from '../source/games/cats/engine/duel/searcher.js';
import { builtInPlayers } from '../source/kit/game/bot-api.js';
import { type Bot, type Command, PASS, STRENGTHS } from '../source/kit/rules/rules.js';

type Player = (seed: string) => Bot<DuelSnapshot>;

export const searching =
  (depth: number): Player =>
  (seed) =>
    new Searcher({ depth, slips: 0 }, seed);
export const atRandom: Player = (seed) => new Searcher({ depth: 1, slips: 1 }, seed);

/** The percentages of games that each player wins, and the median of their turns. */
export function measure(one: Player, other: Player, games: number, seats: 'fixed' | 'alternating') {
  const played = Array.from({ length: games }, (_, game) => {
    const own = seats === 'fixed' ? 0 : game % 2;
    const bots = [one(`one ${game}`), other(`other ${game}`)];
    const engine = startDuel(`duel ${game}`);
    while (!engine.outcome) {
      const square = bots[engine.toMove === own ? 0 : 1]?.choose(engine.snapshot(), engine.toMove) as Command;
      engine.step(engine.toMove === 0 ? [square, PASS] : [PASS, square]);
    }
    const { ending, turn } = engine.snapshot();
    return { turn, won: ending?.winner === own, lost: ending?.winner === 1 - own };
  });
  const share = (key: 'won' | 'lost') => (100 * played.filter((game) => game[key]).length) / games;
  const turns = played.map(({ turn }) => turn).sort((a, b) => a - b);
  return { won: share('won'), lost: share('lost'), medianTurns: turns[games >> 1] };
}

if (process.argv[1] === import.meta.filename) {
  const games = Number(process.argv[2] ?? 1000);
  const [easy, fair] = STRENGTHS.map((strength) => (seed: string) => builtInPlayers(duel, seed, {})[strength]) as [
    Player,
    Player,
  ];
  console.table({
    'three moves, first seat against second': measure(searching(3), searching(3), games, 'fixed'),
    'one move, first seat against second': measure(searching(1), searching(1), games, 'fixed'),
    'three moves against one': measure(searching(3), searching(1), games, 'alternating'),
    'one move against random': measure(searching(1), atRandom, games, 'alternating'),
    'fair against easy': measure(fair, easy, games, 'alternating'),
    'easy against random': measure(easy, atRandom, games, 'alternating'),
  });
}
