import type { Checked, memberMessage, roomNews, roomState, roomVisitor } from '../schemas.js';

// All that passes between a room and a member. It is plain data, so the two need not be on one server.

export const PHRASES = { hello: 'Hello!', nice: 'Nice one!', oops: 'Oops!', help: 'Help!', good: 'Good game!' };
export type Phrase = keyof typeof PHRASES;

export type RoomVisitor = Checked<typeof roomVisitor>;
export type MemberMessage = Checked<typeof memberMessage>;
export type RoomState = Checked<typeof roomState>;
export type RoomNews = Checked<typeof roomNews>;
export type RoomEvent = Extract<RoomNews, { readonly type: 'said' | 'happened' }>;

export const HAPPENINGS = {
  arrived: 'is here.',
  left: 'has left.',
  dropped: 'has lost the connection.',
  unreachable: 'is cut off by a fault of the arcade.',
  returned: 'is back.',
  idle: 'was idle, and gave up the seat.',
  late: 'ran out of time.',
};
export type Happening = keyof typeof HAPPENINGS;

export const DISMISSALS = {
  full: 'That room is full. To look on, use watch in place of join.',
  closed: 'The room has closed.',
  stopped: 'The server has stopped, so the room has closed.',
  idle: 'You were idle, so your place went to others.',
  away: 'Your connection was silent for too long.',
  replaced: 'You have taken this seat from another window.',
  lost: "The room's server can no longer be reached.",
};
export type Dismissal = keyof typeof DISMISSALS;

export type TellRoom = (message: MemberMessage) => void;
/** A room's own server can also say that our outage has cut a member off. No member can claim that. */
export type RoomLink = (message: MemberMessage | { readonly type: 'unreachable' }) => void;
/** It runs inside the room, so it must only take the news away for later. */
export type HearRoom = (news: RoomNews) => void;

export function eventInWords(event: RoomEvent): string {
  return event.type === 'said' ? `${event.name}: ${PHRASES[event.phrase]}` : `${event.name} ${HAPPENINGS[event.what]}`;
}
