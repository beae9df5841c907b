import type { Clock } from '../../../kit/rules/clock.js';
import type { Replay } from '../../../kit/rules/replay/replay.js';
import type { Launcher, LineIo } from '../../../kit/ui/game-screens.js';
import type { CatsStart } from '../starts.js';
import type { CatsMatch } from './rules.js';

export interface SavedGame {
  readonly id: string;
  readonly title: string;
  readonly replay: Replay;
}

/** A game to go to. */
export type Destination = CatsStart | SavedGame;

export type Seat = Omit<LineIo, 'lines' | 'write'>;

/** All that play by lines has of the program. */
export interface LineSession extends Pick<Launcher, 'bests' | 'dailies'> {
  readonly clock: Clock;
  /** Whether a person is typing. A script is asked no question that it does not expect. */
  readonly interactive: boolean;
  /** Null at the end of input, or if no line has come `withinMs`. */
  read(withinMs?: number): Promise<string | null>;
  write(text: string): void;
  /** The player's unfinished games of Herding Cats, newest first. */
  saves(): Promise<readonly SavedGame[]>;
  /** Has a game kept while it is played. A save that cannot be continued is a `Refusal`. */
  sit<Result>(at: Destination, play: (match: CatsMatch, seat: Seat) => Promise<Result>): Promise<Result>;
}
