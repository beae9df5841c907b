// What programs see of Herding Cats. Fields may be added, and none is ever changed or removed.

/** Squares are numbered from 1 at the bottom left, row by row upward, as on a keypad. */
export interface CatsState {
  /** Turns played. */
  turn: number;
  /** The side of the board. */
  size: number;
  /** Each cat's square. A cat keeps its index for the whole game. */
  cats: number[];
  /** Null before the first turn. */
  dog: number | null;
  /** The squares that the dog may take now. */
  legal: number[];
}

export interface PuzzleState extends CatsState {
  /** The rolls still to come, as `rolls[turn][cat]`, the next turn first. The game is lost when they run out. */
  rolls: number[][];
  /** Turns in the shortest solution from the start. */
  par: number;
}

export interface CatsAction {
  /** Where the dog goes. */
  square: number;
}

export interface CatsRules {
  cats: number;
  size: number;
  walk: boolean;
  /** The faces of the die that send a cat away from the dog, to its side, and to its square. */
  rolls: { away: number[]; beside: number[]; join: number[] };
  /** Whether the cats on a square share a die, and so never part. */
  stayTogether: boolean;
  /** How a cat picks among squares that the rule leaves open. */
  choice: 'random' | 'lowest';
}

export interface CatsOptions {
  cats?: number;
  size?: number;
  walk?: boolean;
}

export interface PuzzleOptions extends CatsOptions {
  level?: number;
  daily?: boolean;
}

/** Each mode's types, by its id. */
export interface CatsGames {
  'cats/classic': { state: CatsState; action: CatsAction; rules: CatsRules; options: CatsOptions };
  'cats/clowder': { state: CatsState; action: CatsAction; rules: CatsRules; options: CatsOptions };
  'cats/puzzle': { state: PuzzleState; action: CatsAction; rules: CatsRules; options: PuzzleOptions };
}
