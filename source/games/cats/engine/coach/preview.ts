import { Board, type Square } from '../board.js';
import { landings } from '../move-rule.js';
import { puzzleMoves } from '../puzzle/search.js';
import type { CatsSnapshot } from '../snapshot.js';
import { NextTurn } from '../solver/next-turn.js';

export interface Forecast {
  readonly square: Square;
  /** How many cats to expect there. */
  readonly cats: number;
  /** The chance of at least one. */
  readonly chance: number;
}

/** Where the cats may be after the dog takes a legal square, in order of square. It is exact, and in a puzzle certain. */
export function preview({ mode, size, cats, puzzle }: CatsSnapshot, dog: Square): Forecast[] {
  const board = new Board(size);
  const forecasts = board.squares.map((square) => ({ square, cats: 0, chance: 0 }));
  const expect = (square: Square, share: number) => {
    const forecast = forecasts[square - 1];
    if (forecast) forecast.cats += share;
  };
  if (mode === 'puzzle') {
    for (const { to } of puzzleMoves(board, cats, dog, puzzle?.rolls[0] ?? [])) expect(to, 1);
    return forecasts.filter(({ cats }) => cats > 0).map((forecast) => ({ ...forecast, chance: 1 }));
  }
  const next = new NextTurn(board, mode);
  for (const cat of cats) for (const { square, chance } of landings(board, cat, dog)) expect(square, chance);
  const chances = next.occupancy(next.movers(cats), dog);
  return forecasts
    .map((forecast, index) => ({ ...forecast, chance: chances[index] ?? 0 }))
    .filter(({ cats }) => cats > 0);
}
