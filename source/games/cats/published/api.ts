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
  /** What the last turn did. */
  events: CatsEvent[];
}

/** Why a cat went where it did. The last three are for things on a puzzle's board that held it in place. */
export type MoveReason = 'startled' | 'fled' | 'cornered' | 'beside' | 'closer' | 'joined' | 'fenced' | 'wet' | 'boxed';

export type CatsEvent =
  /** `seat` is given in Duel. */
  | { type: 'dog-moved'; square: number; seat?: number }
  /** `cat` is its index in `cats`. A startled cat does not roll. */
  | { type: 'cat-moved'; cat: number; from: number; to: number; roll: number | null; reason: MoveReason }
  | { type: 'herded'; square: number }
  /** These two are for Duel. */
  | { type: 'cat-home'; cat: number; seat: number }
  | { type: 'resigned'; seat: number };

export interface PuzzleState extends CatsState {
  /** The rolls still to come, as `rolls[turn][cat]`, the next turn first. The game is lost when they run out. */
  rolls: number[][];
  /** Turns in the shortest solution from the start. */
  par: number;
  /** Each as the two squares that it runs between. No cat steps over one or slantwise past its end, but a 6 leaps it. */
  fences: [number, number][];
  /** No cat goes to these squares. */
  ponds: number[];
  /** A cat on one of these stays, unless the dog is put on it. */
  boxes: number[];
  /** Two squares or none. A cat that lands on one comes out of the other. */
  flaps: number[];
  /** The indices of the cats that come beside the dog on 1 to 3, and flee on 4 or 5. */
  contrary: number[];
}

/** All but `deal` and `costs` is of the present deal. */
export interface RoundState extends CatsState {
  /** From 1 to 9. */
  deal: number;
  /** For each deal so far, the hundredths of a turn that its moves lost against best play. Their sum is the score. */
  costs: number[];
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
  /** A rung of the ladder, or a chapter's level such as "fences-3". */
  level?: number | string;
  /** A puzzle's code. */
  puzzle?: string;
  daily?: boolean;
  /** With `daily`: which of the day's puzzles, and which day, as in "2026-03-14". */
  easy?: boolean;
  medium?: boolean;
  hard?: boolean;
  day?: string;
}

/** Each mode's types, by its id. */
export interface CatsGames {
  'cats/classic': { state: CatsState; action: CatsAction; rules: CatsRules; options: CatsOptions };
  'cats/clowder': { state: CatsState; action: CatsAction; rules: CatsRules; options: CatsOptions };
  'cats/puzzle': { state: PuzzleState; action: CatsAction; rules: CatsRules; options: PuzzleOptions };
  'cats/round': { state: RoundState; action: CatsAction; rules: CatsRules; options: CatsOptions };
}
