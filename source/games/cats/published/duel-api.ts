// What programs see of the duel. Fields may be added, and none is ever changed or removed.
import type { CatsEvent } from './api.js';

/** From the seat that is asked. Squares are numbered from 1 at the bottom left, row by row upward. */
export interface DuelState {
  /** Turns played, by both dogs. */
  turn: number;
  /** The side of the board. */
  size: number;
  /** Seat 0 moves first, and its home is the left column. */
  seat: number;
  /** Each cat's square. A cat keeps its index for the whole game, and its square once it is home. */
  cats: number[];
  dog: number;
  rivalDog: number;
  /** The squares that your dog may take now: none on the rival's turn. */
  legal: number[];
  /** The squares of each home. */
  home: number[];
  rivalHome: number[];
  /** The cats in each home. */
  score: number;
  rivalScore: number;
  /** The rolls on show, as `rolls[turn][cat]`, the next turn first. */
  rolls: number[][];
  /** What the last turn did, whichever dog's it was. */
  events: CatsEvent[];
}

export interface DuelRules {
  cats: number;
  size: number;
  walk: true;
  /** The faces of the die that send a cat away from the dog that has moved, to its side, and to its square. */
  rolls: { away: number[]; beside: number[]; join: number[] };
  /** A cat with a choice takes a square nearest the home of the dog that has moved, and of those the lowest. */
  choice: 'homeward';
  catsToWin: number;
  /** After so many turns the dog with more cats home wins. */
  mostTurns: number;
}

export interface DuelGames {
  'cats/duel': { state: DuelState; action: { square: number }; rules: DuelRules; options: Record<never, never> };
}
