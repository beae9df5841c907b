import type { Cancel } from '../../kit/rules/clock.js';
import type { MatchView } from '../../kit/rules/match.js';
import type { Crowd, ListedVisitor } from './crowd.js';
import type { Invitation } from './invitation.js';
import type { RoomChoice } from './room-finder.js';
import type { RoomSeat } from './room-seat.js';

export type Change = Partial<Omit<ListedVisitor, 'id'>>;

/** What the app itself may change. A player's name, and whether they can be watched, come from storage. */
export type OwnChange = Pick<Change, 'paused' | 'watching'>;

/** One visitor's view of the lobby, and their say in it, whether their app runs on the server or on their device. */
export interface LobbySession {
  readonly id: string;
  readonly crowd: Crowd;
  /** The id of the match that this visitor is at. */
  readonly matchId: string | undefined;
  /** The room in which this player has a seat. A guest has to give their seat code. */
  readonly keptRoom: RoomChoice | null;
  /** If the visitor has walked away from a round that is still going, the code that takes them back to it. */
  readonly wayBack: string | null;
  /** Whether the server is out of reach. Only an app on the player's device outlasts that. */
  readonly isOffline?: boolean;
  /** Its listeners run inside other players' apps, so screens follow the crowd by `useCrowd`. */
  subscribe(listener: () => void): Cancel;
  /**
   * The id of a player or a room, from that id or from a room's code, or else a `Refusal`. From then on `crowd` includes
   * it, however large the crowd is, and even if it is a private room.
   */
  find(idOrCode: string): Promise<string>;
  invite(code: string): Invitation;
  change(change: OwnChange): void;
  /** Gives a match to look at, at once or later, and null if it is not to be had or stops coming. */
  follow(id: string, hear: (match: MatchView | null) => void): Cancel;
  /** Enters a room, as oneself or as one's bot of that name, and leaves any other. */
  enter(wish: RoomChoice, bot?: string): RoomSeat;
}
