import * as v from 'valibot';
import { printable } from '../../kit/rules/text/printable.js';
import type { Presence, RoomEntry, RoomListing } from './crowd.js';
import {
  DISMISSALS,
  HAPPENINGS,
  type Joiner,
  type MemberMessage,
  PHRASES,
  type RoomNews,
  type RoomState,
} from './room/messages.js';

// What servers and clients say about the lobby. It comes from outside the process, so none of it is believed unread.

const MAX_SEATS = 64;

/** Whatever may reach a screen. */
export const words = v.pipe(
  v.string(),
  v.transform((text) => printable(text.slice(0, 200))),
);
export const sentence = v.pipe(
  v.string(),
  v.transform((text) => printable(text.slice(0, 400))),
);
export const key = v.pipe(v.string(), v.maxLength(400));
export const id = v.pipe(v.string(), v.regex(/^\w{1,32}:\d{1,15}$/));
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const command = v.pipe(count, v.maxValue(255));
const seat = v.pipe(count, v.maxValue(MAX_SEATS));
const amount = v.pipe(v.number(), v.finite());
const few = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(MAX_SEATS));
const keyOf = <Name extends string>(names: Record<Name, string>) => v.picklist(Object.keys(names) as Name[]);
export const message = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ ...fields, type: v.literal(type) });

export const presence: v.GenericSchema<Presence> = v.object({
  id,
  name: v.nullable(words),
  watchable: v.boolean(),
  match: v.nullable(v.object({ id, title: words, tableName: words, score: words, inPublicRoom: v.boolean() })),
  paused: v.boolean(),
  watching: v.nullable(id),
});

export const roomListing: v.GenericSchema<RoomListing> = v.object({
  id,
  game: words,
  title: words,
  tableName: words,
  match: v.nullable(id),
  members: few(v.object({ name: words, program: v.boolean(), score: v.nullable(amount) })),
  entry: v.picklist(['now', 'next round', 'full']),
});

export const roomEntry: v.GenericSchema<RoomEntry> = v.object({
  code: words,
  isPublic: v.boolean(),
  held: few(key),
  listing: roomListing,
});

export const joiner: v.GenericSchema<Joiner> = v.object({
  id,
  reconnectKey: key,
  player: v.nullable(key),
  name: words,
  program: v.boolean(),
});

export const memberMessage: v.GenericSchema<MemberMessage> = v.variant('type', [
  message('keys', { command, step: v.optional(count) }),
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

export const roomNews: v.GenericSchema<RoomNews> = v.variant('type', [
  message('state', { state: roomState }),
  message('said', { name: words, phrase: keyOf(PHRASES) }),
  message('happened', { name: words, what: keyOf(HAPPENINGS) }),
  message('out', { why: keyOf(DISMISSALS) }),
]);

export const notes = {
  aids: few(v.picklist(['coach', 'undo', 'retry', 'autopilot'])),
  players: v.array(v.object({ seat, since: count, name: words, program: v.optional(v.boolean()) })),
};
/** A byte for each command, in base64. */
const log = v.string();

/** A match as it is sent to whoever follows it: some steps, who sat or had help, its start, or that it is not there. */
export const matchMessages = (match: v.GenericSchema<string>) =>
  [
    message('steps', { match, from: count, log }),
    message('notes', { match, ...notes }),
    message('match', { match, game: key, rules: count, seed: v.string(), setup: v.unknown(), log, ...notes }),
    message('missing', { match }),
  ] as const;

export type MatchMessage = Frozen<v.InferOutput<ReturnType<typeof matchMessages>[number]>>;

export type Frozen<Value> = {
  readonly [Key in keyof Value]: Value[Key] extends (infer Item)[] ? readonly Item[] : Value[Key];
};
