import { Board, type Square } from '../board.js';
import { type CatMove, herded, landings } from '../move-rule.js';
import { yardOf } from '../puzzle/puzzle.js';
import type { CatsSnapshot } from '../snapshot.js';
import { NextTurn } from '../solver/next-turn.js';

export interface Forecast {
  readonly square: Square;
  /** How many cats to expect there. */
  readonly cats: number;
  /** The chance of at least one. */
  readonly chance: number;
}

/** What each cat of a puzzle would do if the dog took a square: the rule, and nothing that the coach knows. */
export function foresee({ size, cats, puzzle, legal }: CatsSnapshot, dog: Square): CatMove[] {
  return puzzle && legal.includes(dog)
    ? yardOf({ size, things: puzzle.things }).moves(cats, dog, puzzle.rolls[0] ?? [])
    : [];
}

/** A puzzle as it would stand after a line of legal moves. Its history stays that of the real game. */
export function pencilled(snapshot: CatsSnapshot, [dog, ...rest]: readonly Square[], walk: boolean): CatsSnapshot {
  const { puzzle, size, turn } = snapshot;
  if (!puzzle || dog === undefined) return snapshot;
  const moves = foresee(snapshot, dog);
  const [cats, rolls] = [moves.map(({ to }) => to), puzzle.rolls.slice(1)];
  const legal = herded(cats) || rolls.length === 0 ? [] : new Board(size).reach(dog, walk);
  return pencilled({ ...snapshot, cats, dog, moves, legal, turn: turn + 1, puzzle: { ...puzzle, rolls } }, rest, walk);
}

/** In a game of dice, where the cats may be after the dog takes a legal square, in order of square. It is exact. */
export function preview({ mode, size, cats }: CatsSnapshot, dog: Square): Forecast[] {
  if (mode === 'puzzle') return [];
  const board = new Board(size);
  const forecasts = board.squares.map((square) => ({ square, cats: 0, chance: 0 }));
  const expect = (square: Square, share: number) => {
    const forecast = forecasts[square - 1];
    if (forecast) forecast.cats += share;
  };
  const next = new NextTurn(board, mode);
  for (const cat of cats) for (const { square, chance } of landings(board, cat, dog)) expect(square, chance);
  const chances = next.occupancy(next.movers(cats), dog);
  return forecasts
    .map((forecast, index) => ({ ...forecast, chance: chances[index] ?? 0 }))
    .filter(({ cats }) => cats > 0);
}
