import type { Kysely } from 'kysely';
import type { Aid } from '../../../kit/rules/rules.js';
import type { LadderKey, Participant } from '../api/multiplayer.js';

/** The `day` of an all-time table. A key cannot hold null. */
export const ALL_TIME = '';

interface InTable {
  game: string;
  /** The game's key for the setup. */
  setup: string;
  day: string;
}

/**
 * A merit is a score turned so that lower is always better, which lets one index serve every game.
 * Flags are 0 or 1, since SQLite has no booleans.
 */
export interface Schema {
  schema_version: { version: number };
  players: {
    id: string;
    name: string | null;
    likeness: string | null;
    banned: number;
    games: number;
    seen: number | null;
  };
  removed_names: { likeness: string };
  settings: { player: string; key: string; value: string };
  saves: { player: string; game: string; id: string; at: number; replay: string };
  /** Games in progress on players' devices: when each began, and a digest of its first `steps` steps. */
  witnessed: { player: string; id: string; since: number; steps: number; digest: string };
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
    /** Empty if the outcome has none, and null if the game is from format 1 and has not been played again since. */
    detail: string | null;
    /** The shared match that it was a part of, with the player's place in it and the number of places. */
    match: string | null;
    place: number | null;
    places: number | null;
  };
  /** Apart from the results, so that a page of those stays small. A shared match's is under the match's id. */
  replays: { result: string; replay: string };
  /** What a table is called, and a digest of the content that its key stands for. */
  labels: { game: string; setup: string; name: string; digest: string };
  /** The help that a player has had with a deal, which is a digest. It `spares` one match, or else none. */
  aids: { player: string; game: string; deal: string; aid: Aid; spares: string };

  matches: { id: string; game: string; setup: string; public: number; cut_short: number; at: number };
  /** Everyone who had a seat in a shared match, built-in bots included. */
  sitters: {
    match: string;
    seat: number;
    since: number;
    player: string | null;
    name: string | null;
    kind: Participant['kind'];
    score: number;
    place: number;
    won: number;
    left: number;
    rating_before: number | null;
    rating_after: number | null;
  };
  /** A person's `program` is empty. `rating` is what is shown of `mu` and `sigma`. */
  ratings: {
    game: string;
    league: LadderKey['league'];
    player: string;
    program: string;
    mu: number;
    sigma: number;
    rating: number;
    rounds: number;
  };

  /** Tokens and codes are stored as digests. `own` is the player that the browser would be without its pairing. */
  browsers: { token: string; player: string; at: number; own: string | null; since: number | null };
  join_codes: { player: string; code: string; expires: number };

  // The rest summarise the results, and change in the same transaction, so that no screen has to count them.

  /** A row for each ranked game in each table that it counts for. */
  ranks: InTable & { player: string; merit: number; number: number; result: string };
  /** Each player's best in each table. */
  leaders: InTable & { player: string; merit: number; at: number; result: string; games: number };
  boards: InTable & { games: number };
  /** Each player's best for each setup, aided or not. */
  progress: { player: string; game: string; setup: string; merit: number };
  careers: {
    player: string;
    game: string;
    games: number;
    wins: number;
    streak: number;
    longest_streak: number;
    aided_wins: number;
  };
  /** The days on which a player finished a game, counted from 1970. */
  play_days: { player: string; day: number };
  /**
   * A player's result in each daily: the first attempt that was finished, with its aids. Before database 3 every
   * attempt counted, hence the two scores. `on_day` is whether any was finished on its day.
   */
  dailies: {
    player: string;
    game: string;
    seed: string;
    lowest: number;
    highest: number;
    won: number;
    on_day: number;
    aids: string;
  };
  /** The best match of each set of members. */
  crews: { game: string; setup: string; size: number; roster: string; merit: number; at: number; match: string };
}

export type Result = Schema['results'];
export type Db = Kysely<Schema>;
