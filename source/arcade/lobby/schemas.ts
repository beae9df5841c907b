import * as v from 'valibot';
import { DEPARTURES } from '../../kit/rules/match.js';
import { printable } from '../../kit/rules/text/printable.js';
import { DISMISSALS, HAPPENINGS, PHRASES } from './room/messages.js';

// What servers and clients say about the lobby. It comes from outside the process, so all of it is checked.
// The lobby's types are derived from these schemas.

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
/** It goes into a line for a shell. */
const code = v.pipe(v.string(), v.regex(/^[a-z\d]{1,32}$/));
const command = v.pipe(count, v.maxValue(255));
const seat = v.pipe(count, v.maxValue(MAX_SEATS));
const amount = v.pipe(v.number(), v.finite());
const few = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(MAX_SEATS));
const keyOf = <Name extends string>(names: Record<Name, string>) => v.picklist(Object.keys(names) as Name[]);
export const message = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ ...fields, type: v.literal(type) });

/** A match that someone is at. */
export const playing = v.object({
  /** What `LobbySession.follow` takes. */
  id,
  title: words,
  tableName: words,
  /** So far, as in "1,200" or "turn 7". Empty where the game has none to show. */
  score: words,
  inPublicRoom: v.boolean(),
});

/** One visitor, as others see them. */
export const listedVisitor = v.object({
  id,
  /** Only servers are told this. A guest has none. */
  player: v.optional(key),
  name: v.nullable(words),
  watchable: v.boolean(),
  /** Null between games. */
  match: v.nullable(playing),
  /** Whether the match stands still, waiting for its player. */
  paused: v.boolean(),
  /** The id of the match that they are watching, or of the visitor whose next match they are waiting for. */
  watching: v.nullable(id),
  /** Why there is no match of theirs to see, although they may be at one. */
  status: v.optional(v.picklist(['in a private room', 'disconnected'])),
  /** The new id of a disconnected player who has connected again. */
  returnedAs: v.optional(id),
});

export const roomListing = v.object({
  id,
  game: words,
  title: words,
  tableName: words,
  /** The id of its latest round. */
  match: v.nullable(id),
  /** In order of arrival, with no score for one who has no seat. Built-in bots are not among them. */
  members: few(v.object({ name: words, isBot: v.boolean(), score: v.nullable(amount) })),
  /** When a newcomer would play. */
  entry: v.picklist(['now', 'next round', 'full']),
  /** In a private room, a member who does not allow watching. There is then no `match`. */
  hiddenBy: v.optional(words),
});

/** A room as servers know it. Only its listing ever reaches a visitor, and a private room's only by its code. */
export const roomEntry = v.object({
  code,
  isPublic: v.boolean(),
  /** The proofs of all its members. */
  held: v.array(key),
  listing: roomListing,
});

/** A visitor, as a room is told of them. */
export const roomVisitor = v.object({
  /** The id of their entry in the lobby. */
  id,
  /** What shows a seat to be theirs, the surest first: their browser, their player, or a guest's seat code. */
  proofs: few(key),
  /** Whose results these are. Null for a guest. */
  player: v.nullable(key),
  name: words,
  /** Someone's own bot. */
  isBot: v.boolean(),
});

export const memberMessage = v.variant('type', [
  // The keys now held, in a game of ticks. They stand until others come, and count once `step` steps have been played.
  message('keys', { command, step: v.optional(count) }),
  // A move, and how many steps had been played when it was chosen.
  message('turn', { command, step: count }),
  message('say', { phrase: keyOf(PHRASES) }),
  // Asks for a seat: in this round if there is one to be had, or else in the next.
  message('rematch', {}),
  // They have pressed a key lately.
  message('active', {}),
  // Their connection has gone or stalled, or has recovered.
  message('away', {}),
  message('back', {}),
  message('leave', {}),
]);

/** A room as it is for one member. */
export const roomState = v.object({
  id,
  code,
  isPublic: v.boolean(),
  title: words,
  names: few(words),
  /** The id of the latest round. */
  match: v.nullable(id),
  seat: v.nullable(seat),
  /** Whether they have asked for a seat that they have yet to get. */
  waiting: v.boolean(),
  /** What is left until the next round starts, of the turn, or until they are put out for being idle. */
  countdown: v.nullable(v.object({ to: v.picklist(['round', 'turn', 'idle']), ms: amount })),
  /** Whether that countdown is about to cost them their seat. */
  isWarned: v.boolean(),
  /** Who is waiting for them to agree to a rematch. */
  challenger: v.nullable(words),
  /** For a guest: what takes them back to this seat. */
  seatCode: v.nullable(code),
  /** Once the round is stored, what it did for them, as in "Your rating: 1,040 (+40)". It may be empty. */
  standing: v.nullable(words),
  /** Once the round is stored, the id that a link to it holds. */
  replay: v.nullish(words),
});

export const roomNews = v.variant('type', [
  message('state', { state: roomState }),
  message('said', { name: words, phrase: keyOf(PHRASES) }),
  message('happened', { name: words, what: keyOf(HAPPENINGS) }),
  // After this nothing more is heard, or listened to.
  message('out', { why: keyOf(DISMISSALS) }),
]);

export const notes = {
  aids: few(v.picklist(['coach', 'undo', 'retry', 'practice', 'autopilot', 'unseen'])),
  players: v.array(
    v.object({
      seat,
      since: count,
      name: words,
      program: v.optional(v.boolean()),
      left: v.optional(v.picklist(DEPARTURES)),
    }),
  ),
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

export type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value;

/** The type of what a schema lets through. */
export type Checked<Schema extends v.GenericSchema> = Frozen<v.InferOutput<Schema>>;
