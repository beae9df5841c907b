import type { Rate } from '../token-bucket.js';

export const ROOM_MS = {
  /** Where nobody can drop in, a public room waits this long for another person before a bot sits. */
  opponent: 3000,
  /** From the first call for a rematch, for the others to look at the result and answer. */
  rematch: 10_000,
  /** A seat is kept this long for someone whose connection has gone. */
  away: 30_000,
  /** The same when the fault is ours, as when the relay or the player's server is down. */
  unreachable: 120_000,
  /** The same for the host of a private room that nobody else is playing in. */
  invitation: 300_000,
  /** A player is warned this long before their time runs out. */
  warning: 15_000,
  /** A look at these times that comes so late shows that the server itself stood still. */
  stall: 2000,
  /** Without a key, until a seat in a game of ticks is freed. */
  idleSeat: 60_000,
  /** Without a key or a seat, until a place in a public room is freed. */
  idleMember: 120_000,
  turn: 60_000,
  /** A round that its only player leaves sooner than this is not worth keeping. */
  tooShortToKeep: 10_000,
  /** Between looks at all these times. */
  review: 250,
  /** Between the scores that the lobby is given. */
  scores: 1000,
} as const;

export const PHRASE_RATE: Rate = { burst: 3, everyMs: 4000 };

/** Every arrival takes a bot's seat, adds to the result, and may ring a bell. */
export const ENTRY_RATES = { visitor: { burst: 10, everyMs: 3000 }, network: { burst: 200, everyMs: 1000 } };

/** docs/playing/rooms.md works out the odds of a guess. */
export const WRONG_CODE_RATES = { visitor: { burst: 10, everyMs: 30_000 }, network: { burst: 100, everyMs: 30_000 } };
