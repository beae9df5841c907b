import type { Kysely } from 'kysely';

/** The `day` of an all-time table. A key cannot hold null. */
export const ALL_TIME = '';

interface InTable {
  game: string;
  /** The game's name for the setup. */
  setup: string;
  day: string;
}

/**
 * A merit is a score turned so that lower is always better, which lets one index serve every game.
 * Flags are 0 or 1, since SQLite has no booleans.
 */
export interface Schema {
  schema_version: { version: number };
  players: { id: string; name: string | null; likeness: string | null; banned: number; games: number };
  removed_names: { likeness: string };
  settings: { player: string; key: string; value: string };
  saves: { player: string; game: string; id: string; at: number; replay: string };
  /** Every finished game. Its `number` counts the player's games, and so orders them whatever the clock said. */
  results: InTable & {
    id: string;
    player: string;
    number: number;
    seed: string;
    won: number;
    score: number | null;
    aids: string;
    steps: number;
    at: number;
  };
  /** Apart from the results, so that a page of those stays small. */
  replays: { result: string; replay: string };

  // The rest summarise the results, and change in the same transaction, so that no screen has to count them.

  /** A row for each ranked game in each table that it counts for. */
  ranks: InTable & { player: string; merit: number; number: number; result: string };
  /** Each player's best in each table. */
  leaders: InTable & { player: string; merit: number; at: number; result: string; games: number };
  boards: InTable & { games: number };
  /** Each player's best for each setup, aided or not. */
  progress: { player: string; game: string; setup: string; merit: number };
  careers: { player: string; game: string; games: number; wins: number; streak: number; longest_streak: number };
  /** The days on which a player finished a game, counted from 1970. */
  play_days: { player: string; day: number };
}

export type Db = Kysely<Schema>;
