import * as v from 'valibot';
import { STRENGTHS } from '../../kit/rules/rules.js';
import { count, type Frozen, id, key, memberMessage, message, notes } from '../lobby/schemas.js';
import { CLIENT_CALLS } from './calls.js';

/** In characters. The longest that a client needs holds the setup of a level with 500 comets. */
export const MAX_CLIENT_LINE = 65_536;
/** Commands in one `log` message. */
export const MAX_LOG_PIECE = 8192;

/**
 * A client uploads a game's log once, a piece at a time, and then refers to it. The server holds two: that of the game
 * being played, and that of an earlier one whose save or result had to wait.
 */
const tape = v.picklist(['live', 'waiting']);
export type TapeName = v.InferOutput<typeof tape>;

/** The client numbers each question, each match that it follows and each stay in a room. */
const serial = count;
const matchId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const seed = v.pipe(v.string(), v.maxLength(1024));
const start = { game: key, rules: count, setup: v.unknown() };

const wish = v.union([
  v.object({ code: key, backTo: v.optional(id) }),
  v.object({ id }),
  v.object({
    plan: v.object({
      ...start,
      isPublic: v.boolean(),
      seed: v.optional(seed),
      strength: v.optional(v.picklist(STRENGTHS)),
    }),
  }),
]);

/** The first message. Its `version` keeps this shape for good, so that any two versions can tell that they differ. */
export const hello = message('hello', {
  version: v.object({ protocol: count, rules: v.string(), release: v.string() }),
  /** Random, and the same when this run of the client connects again. It replaces a connection that only seems alive. */
  run: v.optional(key),
  hasScreen: v.optional(v.boolean()),
});

export const toServer = v.variant('type', [
  // Rooms: what the player does, the wish to enter one, and the end of the stay.
  message('tell', { message: memberMessage }),
  message('enter', { stay: serial, wish, bot: v.optional(key) }),
  /** Unless the player has told the room that they leave, their seat is kept for a while. */
  message('exit', {}),

  // A game on the device: its start, more of its log, and how the lobby is to show it.
  message('tape', { tape, ...start, seed }),
  message('log', { tape, log: v.pipe(v.string(), v.maxLength(Math.ceil(MAX_LOG_PIECE / 3) * 4), v.base64()) }),
  /** The id that the live tape's game is kept under. Only a game that is new now can rank, or one that was. */
  message('begin', { id: matchId, isNew: v.boolean() }),
  message('sit', { aids: notes.aids, score: v.nullable(v.pipe(v.number(), v.safeInteger())) }),
  message('stand', {}),

  // Questions, each of which gets one `answer`.
  message('call', { serial, call: v.picklist(CLIENT_CALLS), args: v.array(v.unknown()) }),
  message('keep', { serial, call: v.picklist(['save', 'record']), id: matchId, tape, steps: count, aids: notes.aids }),
  message('find', { serial, id: key }),

  message('change', { paused: v.optional(v.boolean()), watching: v.optional(v.nullable(id)) }),
  message('follow', { serial, match: id }),
  message('unfollow', { serial }),
  message('ping', {}),
]);

export type Hello = v.InferOutput<typeof hello>;
export type ToServer = Frozen<v.InferOutput<typeof toServer>>;
export type Said<Type extends ToServer['type']> = Extract<ToServer, { type: Type }>;
