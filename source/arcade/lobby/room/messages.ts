import type { Command } from '../../../kit/rules/rules.js';

// All that passes between a room and a member. It is plain data, so the two need not be on one server.

export const PHRASES = { hello: 'Hello!', nice: 'Nice one!', oops: 'Oops!', help: 'Help!', good: 'Good game!' };
export type Phrase = keyof typeof PHRASES;

export interface Joiner {
  /** Of their presence. */
  readonly id: string;
  /** The same when they connect again. It gives them back a seat that is being kept. */
  readonly reconnectKey: string;
  /** Whose results these are. Null for a guest. */
  readonly player: string | null;
  readonly name: string;
  /** Someone's own bot. */
  readonly program: boolean;
}

export type MemberMessage =
  /** The keys now held, in a game of ticks. They stand until others come. With `step`, they wait until so many are played. */
  | { readonly type: 'keys'; readonly command: Command; readonly step?: number }
  /** A move, and how many steps had been played when it was chosen. */
  | { readonly type: 'turn'; readonly command: Command; readonly step: number }
  | { readonly type: 'say'; readonly phrase: Phrase }
  /** Asks for a seat: in this round if there is one to be had, or else in the next. */
  | { readonly type: 'rematch' }
  /** They have pressed a key lately. */
  | { readonly type: 'active' }
  /** Their connection has gone or stalled, or has recovered. */
  | { readonly type: 'away' }
  | { readonly type: 'back' }
  | { readonly type: 'leave' };

/** A room as it is for one member. */
export interface RoomState {
  readonly code: string;
  readonly isPublic: boolean;
  readonly title: string;
  readonly names: readonly string[];
  /** The id of the latest round. */
  readonly match: string | null;
  readonly seat: number | null;
  /** Whether they have asked for a seat that they have yet to get. */
  readonly waiting: boolean;
  /** What is left until the next round starts, or of the turn. */
  readonly countdown: { readonly to: 'round' | 'turn'; readonly ms: number } | null;
  /** Once the round is stored, what it did for them, as in "Rating 1,040 (+40)". Empty if there is nothing to say. */
  readonly standing: string | null;
}

export const HAPPENINGS = {
  arrived: 'is here.',
  left: 'has left.',
  dropped: 'has lost the connection.',
  returned: 'is back.',
  idle: 'was idle, and gave up the seat.',
  late: 'ran out of time.',
};
export type Happening = keyof typeof HAPPENINGS;

export const DISMISSALS = {
  full: 'That room is full.',
  closed: 'The room has closed.',
  idle: 'You were idle, so your place went to others.',
  away: 'Your connection was silent for too long.',
  replaced: 'You have taken this seat from another terminal.',
  lost: "The room's server can no longer be reached.",
};
export type Dismissal = keyof typeof DISMISSALS;

export type RoomEvent =
  | { readonly type: 'said'; readonly name: string; readonly phrase: Phrase }
  | { readonly type: 'happened'; readonly name: string; readonly what: Happening };

export type RoomNews =
  | { readonly type: 'state'; readonly state: RoomState }
  | RoomEvent
  /** Nothing more is heard, or listened to. */
  | { readonly type: 'out'; readonly why: Dismissal };

export type TellRoom = (message: MemberMessage) => void;
/** It runs inside the room, so it must only take the news away for later. */
export type HearRoom = (news: RoomNews) => void;

export function eventInWords(event: RoomEvent): string {
  return event.type === 'said' ? `${event.name}: ${PHRASES[event.phrase]}` : `${event.name} ${HAPPENINGS[event.what]}`;
}
