import { Random } from '../rules/random.js';
import type { Bot, Command, Strength } from '../rules/rules.js';
import { moverOf, type TurnRules, type TurnState, turnState } from '../rules/turns.js';
import { finish, type Work } from '../rules/work.js';

/** The size of the tree that a built-in bot searches for one move. Pruning spares it most of these positions. */
const POSITIONS: Readonly<Record<Strength, number>> = { easy: 0, fair: 100, hard: 200_000 };

/** Makes bots that play by alpha-beta search, as deep as their budget of positions allows. Of equal moves they take any. */
export function searcherFor<Position>(
  rules: TurnRules<Position>,
): (strength: Strength, seed: string) => Bot<Position & TurnState> {
  // Declared here, because a bot that held `rules` in a field could not be copied.
  class Searcher implements Bot<Position & TurnState> {
    constructor(
      private readonly positions: number,
      private readonly random: Random,
    ) {}

    choose(now: Position & TurnState): Command {
      return finish(this.think(now));
    }

    *think(now: Position & TurnState): Work<Command> {
      const worths: number[] = [];
      for (const move of now.legal) {
        worths.push(this.worth(now, move, this.positions / now.legal.length, -1, 1));
        yield;
      }
      const most = Math.max(...worths);
      return this.random.pick(now.legal.filter((_, index) => worths[index] === most));
    }

    /**
     * To the side that makes the move: 1 for a win, -1 for a loss, and 0 for a draw or for what it cannot see. Only
     * worths between `floor` and `ceiling` are exact.
     */
    private worth(from: Position & TurnState, move: Command, budget: number, floor: number, ceiling: number): number {
      if (budget < 1) return 0;
      const side = moverOf(from);
      const next = turnState(rules, rules.play(from, move, side, this.random), from.turn + 1);
      if (next.ending) return next.ending.winner === 'neither' ? 0 : next.ending.winner === side ? 1 : -1;
      let worth = ceiling;
      for (const reply of next.legal) {
        worth = Math.min(worth, -this.worth(next, reply, (budget - 1) / next.legal.length, -worth, -floor));
        if (worth <= floor) break;
      }
      return worth;
    }
  }
  return (strength, seed) => new Searcher(POSITIONS[strength], new Random(seed, 'searcher'));
}
