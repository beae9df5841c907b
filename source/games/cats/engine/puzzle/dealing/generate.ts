import { Random } from '../../../../../kit/rules/random.js';
import type { Work } from '../../../../../kit/rules/work.js';
import { Board, type Square } from '../../board.js';
import type { CatsSetup } from '../../setup.js';
import { levelSeed, type Recipe, recipeFor } from '../course/ladder.js';
import { Search } from '../search.js';
import { Yard } from '../things.js';
import { dealBlind, dealPlanted, SPARE_TURNS, type Throw } from './throw.js';

interface Generated extends Throw {
  /** One shortest solution. Its length is par. */
  readonly line: readonly Square[];
  /** How many solutions are that short. */
  readonly ways: number;
  /** The chance that a dog placed at random makes par. */
  readonly byLuck: number;
  /** The share of random games that won before the rolls ran out. */
  readonly stumbled: number;
}

/** Dog moves that may be tried in looking for an ideal puzzle, before the best so far will do. */
const BUDGET = 400_000;
/** What a deal costs besides its search, in dog moves. */
const DEAL_COST = 150;
/** Up to this many positions, blind deals are solvable often enough, and they make the better puzzles. */
const BLIND_POSITIONS = 70_000;
const RANDOM_GAMES = 200;
/** The share of random games that may win: in an ideal puzzle, and in any that teaches no rule. */
export const STUMBLE = { ideal: 0.05, most: 0.15 } as const;

/**
 * Deals until a puzzle has the recipe's par and a single shortest solution that random play seldom stumbles on. The
 * ladder, the medium dailies before 2027 and games stored with only a seed all rest on what this deals, so it must never change.
 */
export function* generatePuzzle(seed: string, setup: CatsSetup): Work<Generated> {
  const recipe = recipeFor(setup);
  const random = new Random(setup.level === undefined ? seed : levelSeed(setup.level), 'puzzle');
  const search = new Search(new Yard(new Board(recipe.size)), recipe.walk);
  const positions = Array.from({ length: recipe.cats }).reduce<number>((count) => count * search.board.last, 1);
  const deal = positions <= BLIND_POSITIONS ? dealBlind : dealPlanted;
  let best: Generated | undefined;
  while (!best || (search.tried < BUDGET && !(best.ways === 1 && (recipe.shows || best.stumbled <= STUMBLE.ideal)))) {
    yield;
    search.tried += DEAL_COST;
    const dealt = deal(search, random, recipe);
    const puzzle: Generated | null = dealt && (yield* measure(search, random, recipe, dealt, best?.ways));
    if (puzzle && (!best || puzzle.ways < best.ways || puzzle.stumbled < best.stumbled)) best = puzzle;
  }
  return best;
}

/** Null for a deal that misses the recipe, or has more shortest solutions than `mostWays`. */
function* measure(
  search: Search,
  random: Random,
  recipe: Recipe,
  deal: Throw,
  mostWays = Infinity,
): Work<Generated | null> {
  const found = yield* search.shortest({ cats: deal.cats, dog: null }, deal.rolls.slice(0, -SPARE_TURNS), Infinity);
  if (found.kind !== 'solved' || found.line.length < recipe.par || found.ways > mostWays) return null;
  const { line, ways, byLuck } = found;
  const stumbled = randomWins(search, random, deal);
  if (recipe.shows ? !shows(search, deal, line, recipe) : stumbled > STUMBLE.most) return null;
  return { ...deal, line, ways, byLuck, stumbled };
}

function randomWins(search: Search, random: Random, deal: Throw): number {
  let wins = 0;
  for (let game = 0; game < RANDOM_GAMES; game++) {
    let cats = deal.cats;
    let dog: Square | null = null;
    for (const rolls of deal.rolls) {
      dog = random.pick(search.reach(dog));
      search.tried++;
      if (search.wins(cats, dog, rolls)) {
        wins++;
        break;
      }
      cats = search.after(cats, dog, rolls);
    }
  }
  return wins / RANDOM_GAMES;
}

/** Whether the solution shows what the level teaches, and nothing that it has yet to. */
function shows(search: Search, deal: Throw, line: readonly Square[], recipe: Recipe): boolean {
  let cats = deal.cats;
  const reasons = new Set(
    line.flatMap((dog, turn) => {
      const moves = search.yard.moves(cats, dog, deal.rolls[turn] ?? []);
      cats = moves.map(({ to }) => to);
      return moves.map(({ reason }) => reason);
    }),
  );
  return reasons.size === recipe.shows?.length && recipe.shows.every((reason) => reasons.has(reason));
}
