import type { Cancel } from '../../kit/rules/clock.js';
import type { MatchView } from '../../kit/rules/match.js';
import type { HearRoom, RoomVisitor, TellRoom } from './room/messages.js';

/** Gives a follower one match, at once or later, until what it returns is called. */
export type Exhibit = (hear: (match: MatchView | null) => void) => Cancel;

/** The server on which a match or a room lives: this one, or another behind the relay. */
export interface HomeServer {
  /** When it last gave a sign of life. */
  readonly heardAt: number;
  /** Gives the match, at once or later, and null if it is not to be had or stops coming. */
  follow(match: string, hear: (match: MatchView | null) => void): Cancel;
  join(room: string, who: RoomVisitor, hear: HearRoom): TellRoom;
}

/** Every id starts with its server's, so that nobody has to ask where a thing is. */
export function makeId(server: string, serial: number): string {
  return `${server}:${serial}`;
}

export function serverOf(id: string): string {
  return id.slice(0, id.indexOf(':'));
}
