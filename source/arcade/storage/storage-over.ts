import type { Clock } from '../../kit/rules/clock.js';
import type { AnswerOf, Backend } from './protocol.js';
import type { PruneFrom } from './queries/upkeep/prune.js';
import type { PlayerId, Pruned, Stats, Storage } from './storage.js';
import { StorageClient } from './storage-client.js';

const NO_STATS: Stats = { games: 0, wins: 0, dayStreak: { current: 0, longest: 0 }, byGame: [] };

/** Shared matches wait in one line, as a player's writes do, so that ratings move in the order of play. */
const ROOMS = 'rooms';

/** The `Storage` in front of a backend: for each call, whether it waits out trouble, and what it answers meanwhile. */
export function storageOver(backend: Backend, clock: Clock): Storage {
  const client = new StorageClient(backend, clock);
  const by = (player: PlayerId, bytes = 0, slot: string | null = null) => ({ player, bytes, slot });
  return {
    profile: async (player) => (await client.ask(player, 'profile', player)) ?? { name: null, settings: {} },
    rename: async (player, name) => (await client.write(by(player), 'rename', player, name)) ?? 'unknown',
    changeSettings: async (player, patch) => (await client.write(by(player), 'changeSettings', player, patch)) ?? false,

    save: async (player, id, replay) =>
      (await client.write(by(player, replay.log.length, id), 'save', player, id, replay)) ?? false,
    saves: async (player) => (await client.ask(player, 'saves', player)) ?? [],
    discard: async (player, id) => (await client.write(by(player), 'discard', player, id)) ?? false,
    record: async (player, id, replay) =>
      (await client.write(by(player, replay.log.length), 'record', player, id, replay)) ?? null,

    tableOf: async ({ game, rules, setup }) => (await client.ask(undefined, 'tableOf', { game, rules, setup })) ?? null,
    tables: async (filter = {}) => (await client.ask(filter.player, 'tables', filter)) ?? [],
    challenges: async (player, count) => (await client.ask(player, 'challenges', player, count)) ?? [],
    place: async (table, player) => (await client.ask(player, 'place', table, player)) ?? null,
    top: async (table, count, player) => (await client.ask(player, 'top', table, count, player)) ?? [],
    bests: async (player, game) => (await client.ask(player, 'bests', player, game)) ?? [],
    replay: async (entryId) => (await client.ask(undefined, 'replay', entryId)) ?? null,
    highlights: async (count) => (await client.ask(undefined, 'highlights', count)) ?? [],
    recent: async (player, count) => (await client.ask(player, 'recent', player, count)) ?? [],
    history: async (player, table, count) => (await client.ask(player, 'history', player, table, count)) ?? [],
    stats: async (player) => (await client.ask(player, 'stats', player)) ?? NO_STATS,

    shared: {
      async record(match) {
        const readers = match.sitters.flatMap(({ player }) => player ?? []);
        return (await client.write({ ...by(ROOMS, match.replay.log.length), readers }, 'recordShared', match)) ?? null;
      },
      ladders: async () => (await client.ask(undefined, 'ladders')) ?? [],
      ladder: async (ladder, count) => (await client.ask(undefined, 'ladder', ladder, count)) ?? [],
      rungsOf: async (ladder, player) => (await client.ask(player, 'rungsOf', ladder, player)) ?? [],
      crewTables: async () => (await client.ask(undefined, 'crewTables')) ?? [],
      crews: async (table, count) => (await client.ask(undefined, 'crews', table, count)) ?? [],
    },
    chase: {
      toBeat: async (table, player) => (await client.ask(player, 'toBeat', table, player)) ?? [],
      passedBy: async (player) => (await client.ask(player, 'passedBy', player)) ?? [],
      dailies: async (player) => (await client.ask(player, 'dailies', player)) ?? [],
      bestReplay: async (table, player) => (await client.ask(player, 'bestReplay', table, player)) ?? null,
    },
    browsers: {
      playerOf: async (token) => (await client.ask(undefined, 'playerOf', token)) ?? null,
      issueCode: async (player) => (await client.ask(player, 'issueCode', player)) ?? null,
      join: async (token, code) => (await client.ask(undefined, 'join', token, code)) ?? 'unknown',
    },

    banStatus: async (player) => (await client.ask(undefined, 'banStatus', player)) ?? 'unknown',
    setBanStatus: async (player, status) => (await client.ask(player, 'setBanStatus', player, status)) ?? false,
    removeName: async (name) => (await client.ask(undefined, 'removeName', name)) ?? null,
    prune: (before, { dryRun = false } = {}) => prune(client, before, dryRun),

    subscribe: (listener) => client.subscribe(listener),
    health: () => client.health(),
    close: () => client.close(),
  };
}

async function prune(client: StorageClient, before: number, dryRun: boolean): Promise<Pruned | null> {
  const total = { games: 0, sharedMatches: 0, saves: 0 };
  for (let from: PruneFrom | null = { part: 'games', player: '', number: 0 }; from; ) {
    const batch: AnswerOf<'pruneBatch'> | undefined = await client.ask(undefined, 'pruneBatch', from, before, dryRun);
    if (!batch) return null;
    total[from.part] += batch.count;
    from = batch.next;
  }
  return total;
}
