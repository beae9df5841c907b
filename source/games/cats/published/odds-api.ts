export interface Odds {
  cats: readonly number[];
  /** The square with the fewest expected turns: the lowest, where several tie. */
  best: number;
  /** For each square: the chance that it wins at once, and the turns to expect with best play, this one counted. */
  squares: readonly { square: number; winNow: number; expectedTurns: number }[];
}

export interface OddsOptions {
  mode?: 'classic' | 'clowder';
  /** After this move the dog only walks. */
  walk?: boolean;
}
