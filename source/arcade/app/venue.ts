import type { Catalogue } from '../../kit/game/catalogue.js';
import type { Clock } from '../../kit/rules/clock.js';
import type { Files } from '../../kit/rules/files.js';
import type { MatchView } from '../../kit/rules/match.js';
import type { Invitation } from '../lobby/invitation.js';
import type { LobbySession } from '../lobby/lobby-session.js';
import type { PlayerId, Storage } from '../storage/storage.js';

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
  /**
   * Told of each match that the player sits down to. What it returns is called when the player leaves it.
   * `newId` is the id that it will be kept under, unless it goes on from a save.
   */
  onMatch?(match: MatchView, newId?: string): () => void;
}
