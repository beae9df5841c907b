import * as v from 'valibot';
import { printable } from '../../../kit/rules/text/printable.js';
import type { Presence, RoomEntry } from '../crowd.js';
import {
  DISMISSALS,
  HAPPENINGS,
  type Joiner,
  type MemberMessage,
  PHRASES,
  type RoomNews,
  type RoomState,
} from '../room/messages.js';

// All that servers say to each other. It comes from outside the process, so none of it is believed unread.

const MAX_SEATS = 64;

/** Whatever may reach a screen. */
const words = v.pipe(
  v.string(),
  v.transform((text) => printable(text.slice(0, 200))),
);
const key = v.pipe(v.string(), v.maxLength(400));
const id = v.pipe(v.string(), v.regex(/^\w{1,32}:\d{1,15}$/));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const command = v.pipe(count, v.maxValue(255));
const seat = v.pipe(count, v.maxValue(MAX_SEATS));
const amount = v.pipe(v.number(), v.finite());
const few = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(MAX_SEATS));
const keyOf = <Name extends string>(names: Record<Name, string>) => v.picklist(Object.keys(names) as Name[]);
const message = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ ...fields, type: v.literal(type) });

const presence: v.GenericSchema<Presence> = v.object({
  id,
  name: v.nullable(words),
  watchable: v.boolean(),
  match: v.nullable(v.object({ id, title: words, tableName: words, score: words, inPublicRoom: v.boolean() })),
  paused: v.boolean(),
  watching: v.nullable(id),
});

const roomEntry: v.GenericSchema<RoomEntry> = v.object({
  code: words,
  isPublic: v.boolean(),
  held: few(key),
  listing: v.object({
    id,
    game: words,
    title: words,
    tableName: words,
    match: v.nullable(id),
    members: few(v.object({ name: words, program: v.boolean(), score: v.nullable(amount) })),
    entry: v.picklist(['now', 'next round', 'full']),
  }),
});

const joiner: v.GenericSchema<Joiner> = v.object({
  id,
  reconnectKey: key,
  player: v.nullable(key),
  name: words,
  program: v.boolean(),
});

const memberMessage: v.GenericSchema<MemberMessage> = v.variant('type', [
  message('keys', { command }),
  message('turn', { command, step: count }),
  message('say', { phrase: keyOf(PHRASES) }),
  v.object({ type: v.picklist(['rematch', 'active', 'away', 'back', 'leave']) }),
]);

const roomState: v.GenericSchema<RoomState> = v.object({
  // It goes into a line for a friend's shell.
  code: v.pipe(v.string(), v.regex(/^[a-z\d]{1,32}$/)),
  isPublic: v.boolean(),
  title: words,
  names: few(words),
  match: v.nullable(id),
  seat: v.nullable(seat),
  waiting: v.boolean(),
  countdown: v.nullable(v.object({ to: v.picklist(['round', 'turn']), ms: amount })),
  standing: v.nullable(words),
});

const roomNews: v.GenericSchema<RoomNews> = v.variant('type', [
  message('state', { state: roomState }),
  message('said', { name: words, phrase: keyOf(PHRASES) }),
  message('happened', { name: words, what: keyOf(HAPPENINGS) }),
  message('out', { why: keyOf(DISMISSALS) }),
]);

const listed = { people: v.array(presence), rooms: v.array(roomEntry), gone: v.array(id) };
const notes = {
  aids: few(v.picklist(['coach', 'undo', 'autopilot'])),
  players: v.array(v.object({ seat, since: count, name: words, program: v.optional(v.boolean()) })),
};
/** A byte for each command, in base64. */
const log = v.string();

const relayMessage = v.variant('type', [
  // A match's owner to a server that follows it: some steps, who sat or had help, the start, or that it is not there.
  message('steps', { match: id, from: count, log }),
  message('notes', { match: id, ...notes }),
  message('match', { match: id, game: key, rules: count, seed: v.string(), setup: v.unknown(), log, ...notes }),
  message('missing', { match: id }),
  message('follow', { match: id }),
  message('unfollow', { match: id }),
  // A member's server and the room's. The first numbers each link.
  message('join', { link: count, room: id, who: joiner }),
  message('tell', { link: count, message: memberMessage }),
  message('news', { link: count, news: roomNews }),
  // To all: what has changed here, which is also the sign of life.
  message('changes', listed),
  // "I know nothing of you, so forget me too. This is who is here." It is answered by a welcome, with who is there.
  message('hello', listed),
  message('welcome', listed),
  message('bye', {}),
]);

const packet = v.object({ from: v.pipe(v.string(), v.regex(/^\w{1,32}$/)), messages: v.array(relayMessage) });

type Frozen<Value> = {
  readonly [Key in keyof Value]: Value[Key] extends (infer Item)[] ? readonly Item[] : Value[Key];
};

export type RelayMessage = Frozen<v.InferOutput<typeof relayMessage>>;
export type MessageOf<Type extends RelayMessage['type']> = Extract<RelayMessage, { readonly type: Type }>;

export interface Packet {
  readonly from: string;
  readonly messages: readonly RelayMessage[];
}

/** Null for anything that a server of this version would not have sent. */
export function parsePacket(text: string): Packet | null {
  try {
    return v.parse(packet, JSON.parse(text), { abortEarly: true });
  } catch {
    return null;
  }
}

export const makeLog = (commands: Uint8Array) => Buffer.from(commands).toString('base64');
export const parseLog = (text: string): Uint8Array => Buffer.from(text, 'base64');
