import type { PlayerId, Profile, Storage } from '../../storage/storage.js';

/** Stored with a player's settings, so that a name that was cleared or removed is not given again. */
const WAS_NAMED = 'wasNamed';

/** A player's profile, or null if the database is away: its empty answer must not pass for a newcomer's. */
export async function lookUp(storage: Storage, player: PlayerId): Promise<(Profile & { banned: boolean }) | null> {
  const profile = await storage.profile(player);
  const status = await storage.banStatus(player);
  return status === 'unknown' ? null : { ...profile, banned: status === 'banned' };
}

/** Names a player who has never had a name, unless the suggestion is one that was removed. Answers with their name. */
export async function giveFirstName(storage: Storage, player: PlayerId, profile: Profile, suggestion: string) {
  if (profile.name !== null || profile.settings[WAS_NAMED]) return profile.name;
  if ((await storage.rename(player, suggestion)) === 'refused') return null;
  await storage.changeSettings(player, { [WAS_NAMED]: true });
  return suggestion;
}
