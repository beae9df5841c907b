import type { Replay } from '../../../kit/rules/replay/replay.js';
import type { SeatResult, Strength } from '../../../kit/rules/rules.js';
import type { PlayerId } from './players.js';
import type { Score } from './scores.js';

/** Who took a seat from outside. Built-in bots are known from the results. */
export interface SeatTaker extends Pick<SeatResult, 'seat' | 'since'> {
  /** Null for a guest. A program's is its owner. */
  readonly player: PlayerId | null;
  readonly name: string | null;
  /** A program is someone's own bot, told from their others by its name. */
  readonly kind: 'person' | 'program';
  /** Whether an outage of the arcade's own kept them from playing. The round then counts neither for nor against them. */
  readonly isExcused?: boolean;
}

export interface SharedMatch {
  /** The same on every server that may record it. */
  readonly id: string;
  readonly replay: Replay;
  readonly isPublic: boolean;
  /** Ended by the server and not by its players. It is kept, but moves no rating, win or streak. */
  readonly cutShort?: boolean;
  readonly sitters: readonly SeatTaker[];
}

export interface CrewMember {
  readonly player: PlayerId | null;
  readonly name: string | null;
  /** A strength stands for a built-in bot. */
  readonly kind: SeatTaker['kind'] | Strength;
}

export interface Participant extends CrewMember, Omit<SeatResult, 'sitter'> {
  /** Null if the match did not rate them. */
  readonly rating: { readonly before: number; readonly after: number } | null;
}

export interface RecordedMatch {
  /** What `Storage.replay` takes. */
  readonly id: string;
  /** Each person's own id for it. No table shows that, so it opens even a private crew's replay to their friends. */
  readonly resultIds: Readonly<Record<PlayerId, string>>;
  /** By place. */
  readonly participants: readonly Participant[];
  /** Whether it was a public round of rivals that ran to its end. */
  readonly couldRate: boolean;
  /** Where this crew's best stands among crews of its size. Null for rivals, and for a crew that is not ranked. */
  readonly crew: { readonly size: number; readonly place: number; readonly of: number } | null;
}

export interface LadderKey {
  readonly game: string;
  readonly league: 'people' | 'programs';
}

export interface Ladder extends LadderKey {
  readonly title: string;
  readonly rungs: number;
}

export interface Rung {
  readonly place: number;
  readonly player: PlayerId;
  readonly name: string | null;
  /** The name of the player's program, on the ladder of programs. */
  readonly program: string | null;
  /** A whole number that starts at 1,000. */
  readonly rating: number;
  readonly rounds: number;
}

export interface CrewTableKey {
  readonly game: string;
  readonly table: string;
  /** How many seats were used. */
  readonly size: number;
}

export interface CrewTable extends CrewTableKey {
  readonly title: string;
  readonly tableName: string;
  readonly crews: number;
}

export interface Crew {
  /** What `Storage.replay` takes. */
  readonly id: string;
  readonly members: readonly CrewMember[];
  readonly score: Score;
  readonly at: number;
}
