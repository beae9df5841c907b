import type { Judge } from '../solver/judge.js';
import type { NextTurn } from '../solver/next-turn.js';

/**
 * A judge for setups too large to solve. It looks one turn ahead, exactly, and takes what follows to be an average
 * game, whose length for a number of cats is `length`. So in Classic it plays for the best chance to win now, and in
 * Clowder for the fewest groups.
 */
export function ruleOfThumb(next: NextTurn, count: number, length: (cats: number) => number): Judge {
  const base = next.mode === 'classic' ? length(count) : 0;
  return {
    base,
    offsets(cats, dogs) {
      const movers = next.movers(cats);
      return dogs.map((dog) =>
        next.mode === 'classic'
          ? 1 - next.winChance(movers, dog) * base
          : 1 + length(next.occupancy(movers, dog).reduce((groups, chance) => groups + chance)),
      );
    },
  };
}
