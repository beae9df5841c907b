import QuickLru from 'quick-lru';
import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import { cleanName, isReserved, likenessOf } from '../../storage/name.js';
import type { PlayerId, Profile, Storage } from '../../storage/storage.js';
import type { ModerationFile } from './moderation-file.js';

/** Bans and removed names are read this often, so that an outage finds even the latest known. */
export const MODERATION_MS = 2000;
const PROFILES_REMEMBERED = 10_000;

export interface LastKnown extends Storage {
  /** Answers at once, from the names that were last read. */
  isRemoved(name: string): boolean;
}

/** A server's storage, which answers during an outage with the bans, removed names and profiles that it last saw. */
export function withLastKnown(storage: Storage, clock: Clock, file?: ModerationFile): LastKnown {
  const kept = file?.read();
  let banned = new Set(kept?.banned);
  let removed = new Set(kept?.removedNames);
  const profiles = new QuickLru<PlayerId, Profile>({ maxSize: PROFILES_REMEMBERED });
  let cancelReview: Cancel;

  async function review(): Promise<void> {
    cancelReview = clock.after(MODERATION_MS, review);
    const found = await storage.moderation();
    if (!found) return;
    [banned, removed] = [new Set(found.banned), new Set(found.removedNames)];
    file?.write(found);
  }
  void review();

  const isRemoved = (name: string | null) => name !== null && removed.size > 0 && removed.has(likenessOf(name));
  function amend(player: PlayerId, change: (known: Profile) => Partial<Profile>): void {
    const known = profiles.get(player);
    if (known) profiles.set(player, { ...known, ...change(known) });
  }

  return {
    ...storage,
    isRemoved,
    async banStatus(player) {
      const status = await storage.banStatus(player);
      if (status === 'banned') banned.add(player);
      if (status === 'welcome') banned.delete(player);
      return banned.has(player) ? 'banned' : status;
    },
    isNameRemoved: async (name) => (await storage.isNameRemoved(name)) ?? isRemoved(name),
    async profile(player) {
      const read = await storage.profile(player);
      if (!read.isUnknown) profiles.set(player, read);
      const known = profiles.get(player);
      if (!read.isUnknown || !known) return read;
      return { ...known, name: isRemoved(known.name) ? null : known.name, isUnknown: true };
    },
    async rename(player, name) {
      const answer = isReserved(name) || isRemoved(name) ? 'refused' : await storage.rename(player, name);
      if (answer !== 'refused') amend(player, () => ({ name: cleanName(name) || null }));
      return answer;
    },
    changeSettings(player, patch) {
      amend(player, ({ settings }) => ({ settings: { ...settings, ...patch } }));
      return storage.changeSettings(player, patch);
    },
    close() {
      cancelReview();
      return storage.close();
    },
  };
}
