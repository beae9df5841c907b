import type { Catalogue } from '../../kit/game/catalogue.js';
import type { Clock } from '../../kit/rules/clock.js';
import type { Files } from '../../kit/rules/files.js';
import type { MatchView } from '../../kit/rules/match.js';
import type { Invitation } from '../lobby/invitation.js';
import type { LobbySession } from '../lobby/lobby-session.js';
import type { PlayerId, Storage } from '../storage/storage.js';

export interface KeptMatch {
  /** What it is saved and recorded under. */
  readonly id: string;
  /** False if it goes on from a save. */
  readonly isNew: boolean;
}

/** Where a player is playing: locally, or on a server. The app reaches the world through nothing else. */
export interface Venue {
  readonly clock: Clock;
  /** For seeds and ids. No rule ever draws on it. */
  random(): number;
  readonly files: Files;
  readonly catalogue: Catalogue;
  readonly storage: Storage;
  readonly player: PlayerId;
  /** Only on a server, where there are others to play with and to watch. */
  readonly lobby?: LobbySession;
  /** Only on a server: how someone else runs the command of these words there. */
  invitationTo?(words: readonly string[]): Invitation;
  /** Only where the app runs on a server: the ways to run it on the player's own device instead. */
  readonly nearerWays?: Invitation;
  /**
   * Told of each match that the player sits down to. What it returns is called when the player leaves it.
   * `kept` is left out for one that will not be stored.
   */
  onMatch?(match: MatchView, kept?: KeptMatch): () => void;
}
