import * as v from 'valibot';
import type { Outcome } from '../../kit/rules/rules.js';
import {
  count,
  type Frozen,
  id,
  key,
  listedVisitor,
  matchMessages,
  message,
  notes,
  roomListing,
  roomNews,
  sentence,
  words,
} from '../lobby/schemas.js';

/** In characters. The longest holds a player's saved games. */
export const MAX_SERVER_LINE = 2 ** 26;

/** Names the match of the client's own room. Any other goes by the serial of its `follow`. */
export const OWN_ROOM = 'room';
const feed = key;

const outcome = v.looseObject({ won: v.boolean(), score: v.nullable(v.number()) }) as v.GenericSchema<Outcome>;

export const toClient = v.variant('type', [
  // A match as its commands, which the client steps.
  ...matchMessages(feed),
  // A game of turns for several, as states. Its seed would give away every roll, so it comes only with the outcome.
  message('position', {
    match: feed,
    game: key,
    rules: count,
    setup: v.unknown(),
    seed: v.string(),
    snapshot: v.unknown(),
    steps: count,
    outcome: v.nullable(outcome),
    /** The seats that the next step waits for. */
    awaited: v.array(count),
    ...notes,
  }),

  // The client's room: its news, the round that `OWN_ROOM` now stands for, and trouble.
  message('news', { stay: count, news: roomNews }),
  message('round', { stay: count, id }),
  message('cut-off', { stay: count }),
  message('ended', { stay: count, sentence }),
  /** Keys that were meant for `step` came when `at` steps had been played. They count from the later of the two. */
  message('heard', { step: count, at: count }),

  /** With `isPending`, the database is away, and a write is to be sent again when it is back. */
  message('answer', { serial: count, value: v.unknown(), isPending: v.optional(v.boolean()) }),
  /** Null when it is back. */
  message('database', { trouble: v.nullable(sentence) }),

  /** What has changed among those whom this client is shown. */
  message('crowd', {
    size: count,
    people: v.array(listedVisitor),
    rooms: v.array(roomListing),
    gone: v.array(id),
    audiences: v.array(v.tuple([id, count])),
  }),
  /** The match that the player is at, and how many watch it. */
  message('audience', { match: v.nullable(id), size: count }),

  message('welcome', {
    player: key,
    /** The id of the player's entry in the lobby. */
    id,
    /** The room that is keeping a seat for this player. */
    keptRoom: v.nullable(id),
    /** By the server's clock, which says whose daily challenge today's is. */
    date: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
    /** To the menu. */
    invitation: v.object({ line: words, link: v.optional(words), connect: v.optional(words) }),
    /** What the operator's folders of levels add to a game's files. */
    files: v.record(v.string(), v.unknown()),
  }),
  /** The last message, which keeps this shape for good. A connection that closes without one has been lost. */
  message('farewell', { sentence, next: v.picklist(['retry', 'wake', 'code', 'update', 'wait']) }),
  message('pong', {}),
]);

export type ToClient = Frozen<v.InferOutput<typeof toClient>>;
export type Heard<Type extends ToClient['type']> = Extract<ToClient, { readonly type: Type }>;
export type Welcome = Heard<'welcome'>;

/**
 * `next` is what the client does: connect again soon (retry) or when it next needs the server (wake), ask for a pairing
 * code, get the server's version (update), or leave it to the player (wait).
 */
export type Farewell = Heard<'farewell'>;
