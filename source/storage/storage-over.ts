import type { Clock } from '../core/clock.js';
import { Courier } from './courier.js';
import type { Backend } from './protocol.js';
import type { PlayerId, Stats, Storage } from './storage.js';

const NO_STATS: Stats = { games: 0, wins: 0, dayStreak: { current: 0, longest: 0 }, byGame: [] };

/** The `Storage` in front of a backend: for each call, whether it waits out trouble, and what it answers meanwhile. */
export function storageOver(backend: Backend, clock: Clock): Storage {
  const courier = new Courier(backend, clock);
  const by = (player: PlayerId, bytes = 0, slot: string | null = null) => ({ player, bytes, slot });
  return {
    profile: async (player) => (await courier.ask(player, 'profile', player)) ?? { name: null, settings: {} },
    rename: async (player, name) => (await courier.write(by(player), 'rename', player, name)) ?? 'unknown',
    changeSettings: async (player, patch) =>
      (await courier.write(by(player), 'changeSettings', player, patch)) ?? false,

    save: async (player, id, replay) =>
      (await courier.write(by(player, replay.log.length, id), 'save', player, id, replay)) ?? false,
    saves: async (player) => (await courier.ask(player, 'saves', player)) ?? [],
    discard: async (player, id) => (await courier.write(by(player), 'discard', player, id)) ?? false,
    record: async (player, id, replay) =>
      (await courier.write(by(player, replay.log.length), 'record', player, id, replay)) ?? null,

    tables: async (filter = {}) => (await courier.ask(filter.player, 'tables', filter)) ?? [],
    challenges: async (player, count) => (await courier.ask(player, 'challenges', player, count)) ?? [],
    place: async (table, player) => (await courier.ask(player, 'place', table, player)) ?? null,
    top: async (table, count, player) => (await courier.ask(player, 'top', table, count, player)) ?? [],
    bests: async (player, game) => (await courier.ask(player, 'bests', player, game)) ?? [],
    replay: async (entryId) => (await courier.ask(undefined, 'replay', entryId)) ?? null,
    highlights: async (count) => (await courier.ask(undefined, 'highlights', count)) ?? [],
    recent: async (player, count) => (await courier.ask(player, 'recent', player, count)) ?? [],
    history: async (player, table, count) => (await courier.ask(player, 'history', player, table, count)) ?? [],
    stats: async (player) => (await courier.ask(player, 'stats', player)) ?? NO_STATS,

    standing: async (player) => (await courier.ask(undefined, 'standing', player)) ?? 'unknown',
    setStanding: async (player, standing) => (await courier.ask(player, 'setStanding', player, standing)) ?? false,
    removeName: async (name) => (await courier.ask(undefined, 'removeName', name)) ?? null,

    subscribe: (listener) => courier.subscribe(listener),
    health: () => courier.health(),
    close: () => courier.close(),
  };
}
