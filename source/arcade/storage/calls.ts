import type { PlayerId } from './api/players.js';
import type * as queries from './queries/queries.js';

/** Where a write waits. */
interface WriteOrder {
  /** One player's writes go in order. */
  readonly player: PlayerId;
  /** For a save, its game: the player's next save of that game makes this one needless. */
  readonly slot?: string;
  readonly bytes?: number;
  /** Other players whose reads must see this write. */
  readonly readers?: readonly PlayerId[];
}

type Queries = typeof queries;

type Policy<Query> = Query extends (context: never, ...args: infer Args) => Promise<infer Answer>
  ? {
      /** The answer while the database is away. */
      readonly meanwhile: Answer | null | 'unknown';
    } & (
      | {
          /** Both are tried once. Only `ask` creates a database that does not exist yet. */
          readonly kind: 'read' | 'ask';
          /** The player whose earlier writes it must see. */
          readonly after?: (...args: Args) => PlayerId | undefined;
        }
      | {
          /** Kept until the database takes it, so it must be safe to repeat. */
          readonly kind: 'write';
          readonly order: (...args: Args) => WriteOrder;
        }
    )
  : never;

const first = (player: PlayerId) => player;
const second = (_: unknown, player: PlayerId) => player;
const own = (player: PlayerId): WriteOrder => ({ player });

/** Shared matches wait in one line, as a player's writes do, so that ratings move in the order of play. */
const ROOMS = 'rooms';

/** Every call that storage has. Each runs the function of its name in `queries/`, which gives it its types. */
export const CALLS = {
  profile: { kind: 'read', after: first, meanwhile: { name: null, settings: {}, isUnknown: true } },
  /** Stores the name as `cleanName` leaves it; an empty one clears it. "refused" is for one removed or reserved. */
  rename: { kind: 'write', order: own, meanwhile: 'unknown' },
  /** Names a player who has never had a name. */
  nameNewcomer: { kind: 'write', order: own, meanwhile: false },
  /** Changes only the keys given, so that defaults never replace what could not be read. Null removes a key. */
  changeSettings: { kind: 'write', order: own, meanwhile: false },

  /**
   * Keeps an unfinished match, among the player's last few of that mode. The caller makes up one id per match.
   * A save that a newer one overtakes while it waits is skipped, and answers false.
   */
  save: { kind: 'write', order: (player, id, { log }) => ({ player, slot: id, bytes: log.length }), meanwhile: false },
  /** Newest first. */
  saves: { kind: 'read', after: first, meanwhile: [] },
  discard: { kind: 'write', order: own, meanwhile: false },
  /**
   * Plays a finished match again, stores what that yields, and removes its save. A repeated call adds nothing.
   * In a multiplayer mode played locally, the player is taken to be the first who sat.
   */
  record: { kind: 'write', order: (player, _id, { log }) => ({ player, bytes: log.length }), meanwhile: null },
  /** For a game on a device: its start, or how far it has come. `save` and `record` check a device's log against this. */
  witness: { kind: 'write', order: (player, _id, { log }) => ({ player, bytes: log.length }), meanwhile: false },
  /** Remembers help, or a shown answer, against the player's every attempt at that deal. */
  noteAid: { kind: 'write', order: own, meanwhile: false },
  /** The help that counts against an attempt from its start. */
  aidsOf: { kind: 'read', after: first, meanwhile: [] },

  /** The all-time table of a setup. Use it over `ranking.table`, whose hashes may collide. */
  tableOf: { kind: 'read', meanwhile: null },
  /** The tables with entries: a day's or those of all time, and one player's or everyone's. */
  tables: { kind: 'read', after: (filter) => filter?.player, meanwhile: [] },
  /** The tables of daily challenges that the player has entries in, the latest day first. */
  challenges: { kind: 'read', after: first, meanwhile: [] },
  /** Where the player's best stands among everyone's, counted from 1. */
  place: { kind: 'read', after: second, meanwhile: null },
  /** Best first: one player's games, or else the best game of each player. */
  top: { kind: 'read', after: (_table, _count, player) => player, meanwhile: [] },
  bests: { kind: 'read', after: first, meanwhile: [] },
  replay: { kind: 'read', meanwhile: null },
  replayOwners: { kind: 'read', meanwhile: null },
  /** The leading game of each of the most played tables. */
  highlights: { kind: 'read', meanwhile: [] },
  /** Newest first, ranked or not. */
  recent: { kind: 'read', after: first, meanwhile: [] },
  /** The player's last ranked scores in a table, oldest first. */
  history: { kind: 'read', after: first, meanwhile: [] },
  stats: {
    kind: 'read',
    after: first,
    meanwhile: { games: 0, wins: 0, dayStreak: { current: 0, longest: 0 }, byGame: [] },
  },

  /** For a status line, best first: the table's leaders, those just above the player, and the player's own best. */
  toBeat: { kind: 'read', after: second, meanwhile: [] },
  /** The games with which others have passed the player since this was last asked, newest first. Ask once a visit. */
  passedBy: { kind: 'read', after: first, meanwhile: [] },
  /** For each mode in which the player has done one. */
  dailies: { kind: 'read', after: first, meanwhile: [] },
  dailyTable: { kind: 'read', after: (_start, _day, player) => player, meanwhile: null },
  /** Of the player's best ranked game in a table. */
  bestReplay: { kind: 'read', after: second, meanwhile: null },

  /** Plays a room's finished match again and stores it, once, however often and from wherever it is called. */
  recordShared: {
    kind: 'write',
    order: ({ replay, sitters }) => ({
      player: ROOMS,
      bytes: replay.log.length,
      readers: sitters.flatMap(({ player }) => player ?? []),
    }),
    meanwhile: null,
  },
  /** Those with anyone on them. */
  ladders: { kind: 'read', meanwhile: [] },
  /** Best first. */
  ladder: { kind: 'read', meanwhile: [] },
  /** A player's own place, or that of each of their programs. */
  rungsOf: { kind: 'read', after: second, meanwhile: [] },
  crewTables: { kind: 'read', meanwhile: [] },
  /** The best match of each set of members, best first. */
  crews: { kind: 'read', meanwhile: [] },

  /** Who a browser is. The caller makes tokens, of 128 random bits or more, and a new one is a new player. */
  playerOf: { kind: 'ask', meanwhile: null },
  /** `playerOf` for a browser that came during an outage, so that what it plays goes to the key that it may have. */
  noteBrowser: { kind: 'write', order: (browser) => own(browser.own), meanwhile: null },
  /** A pairing code such as "k3x9-p7mw", which ends the player's last. Null for a player without a key. */
  issueCode: { kind: 'ask', after: first, meanwhile: null },
  /**
   * Spends a code: the token is now that player's, and so are the games that it has played. "refused" is for a code
   * that is wrong, spent or late, and for a banned browser. A code has 39 bits, so the caller limits the rate of tries.
   */
  join: { kind: 'ask', meanwhile: 'unknown' },
  /** The latest seen first. */
  pairings: { kind: 'ask', meanwhile: null },
  /** Ends the pairing of that id or, given null, all of them and any unspent code. Answers how many it ended. */
  endPairings: { kind: 'ask', meanwhile: null },

  /** All who are banned, and the likeness of every removed name. */
  moderation: { kind: 'ask', meanwhile: null },
  isNameRemoved: { kind: 'ask', meanwhile: null },
  banStatus: { kind: 'ask', meanwhile: 'unknown' },
  /** A ban also hides the player from everyone's tables. */
  setBanStatus: { kind: 'ask', after: first, meanwhile: false },
  /** Takes a name from all who bear it, for good. Answers how many did. */
  removeName: { kind: 'ask', meanwhile: null },
  /** For the operator: one batch of everyone's games. */
  everyEntry: { kind: 'read', meanwhile: null },
  /** One short step of `prune`. */
  pruneBatch: { kind: 'ask', meanwhile: null },
  ping: { kind: 'ask', meanwhile: null },
} satisfies { readonly [Name in keyof Queries]?: Policy<Queries[Name]> };

export type Call = keyof typeof CALLS;

type AnyPolicy = Policy<(context: never, ...args: unknown[]) => Promise<unknown>>;

/** A call's policy, with the types of its arguments forgotten. */
export const policyOf = (call: Call) => CALLS[call] as AnyPolicy;

/** The player whom a call is about, if there is one. */
export function playerOfCall(call: Call, args: readonly unknown[]): PlayerId | undefined {
  const policy = policyOf(call);
  return policy.kind === 'write' ? policy.order(...args).player : policy.after?.(...args);
}

export type Calls = {
  readonly [Name in keyof typeof CALLS]: Queries[Name] extends (context: never, ...args: infer Args) => infer Answer
    ? (...args: Args) => Promise<Awaited<Answer> | Extract<(typeof CALLS)[Name]['meanwhile'], null | 'unknown'>>
    : never;
};
