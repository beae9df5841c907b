import type { Clock } from '../rules/clock.js';
import type { MatchView } from '../rules/match.js';
import type { Replay } from '../rules/replay/replay.js';
import type { Strength } from '../rules/rules.js';
import type { Launcher, PlayerRole, Start } from '../ui/game-screens.js';

/** A game in lines of text, for pipes and screen readers. */
export interface PlainPlay {
  /** Plays solo games, from one to the next, until the player leaves. */
  solo(session: LineSession, first: Start): Promise<void>;
  /** Plays one match of a shared mode, locally or in a room. */
  shared(match: MatchView, io: SharedIo): Promise<void>;
}

/** What a game that is played line by line is given, in place of a screen. */
export interface LineIo extends Pick<PlayerRole, 'seats' | 'send' | 'noteAid'> {
  readonly lines: AsyncIterable<string>;
  /** Leaves the match for good. Merely returning, as at the end of input, has a room keep the seat for a while. */
  giveUp(): void;
  /** Ends a wait for a rival. */
  readonly stop: AbortSignal;
  write(text: string): void;
  /** Waits until a match that is over has been stored, which may show that an earlier try at it had help. */
  stored(): Promise<void>;
}

export interface SharedIo extends Pick<LineIo, 'lines' | 'write' | 'seats' | 'send' | 'giveUp' | 'stop'> {
  /** Of the built-in bots, in a local match. */
  readonly strength?: Strength;
}

export interface SavedGame {
  readonly id: string;
  readonly title: string;
  readonly replay: Replay;
}

export type LineSeat = Omit<LineIo, 'lines' | 'write'>;

/** What solo play in lines can ask of the arcade. */
export interface LineSession<Match = MatchView> extends Pick<Launcher, 'files' | 'bests' | 'dailies'> {
  readonly clock: Clock;
  /** Whether a person is typing. A script is asked no question that it does not expect. */
  readonly interactive: boolean;
  /** Null at the end of input, or if no line has come `withinMs`. */
  read(withinMs?: number): Promise<string | null>;
  write(text: string): void;
  /** Sentences on the player's results in dailies like this one and, on a server, on everyone's in it. */
  spreadsOf(daily: Start, format: (score: number) => string): Promise<string[]>;
  /** How a friend runs the command of these words, a line for each way. */
  waysToPlay(words: readonly string[]): string[];
  /** The player's unfinished matches of this game, newest first. */
  saves(): Promise<readonly SavedGame[]>;
  /** Has a match saved and scored while `play` runs. A save that cannot be continued is a `Refusal`. */
  sit<Result>(at: Start | SavedGame, play: (match: Match, seat: LineSeat) => Promise<Result>): Promise<Result | null>;
}
