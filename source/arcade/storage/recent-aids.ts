import QuickLru from 'quick-lru';
import type { Aid } from '../../kit/rules/rules.js';
import type { Calls } from './calls.js';
import type { Attempt, PlayerId } from './storage.js';

const DEALS_REMEMBERED = 2000;

type AidCalls = Pick<Calls, 'noteAid' | 'aidsOf'>;

/** Also keeps the latest aids in memory, so that a retry is not called unaided while the database or the server is away. */
export function withRecentAids(stored: AidCalls): AidCalls {
  const recent = new QuickLru<string, readonly { aid: Aid; id: string }[]>({ maxSize: DEALS_REMEMBERED });
  const keyOf = (player: PlayerId, { game, seed, setup }: Attempt) => JSON.stringify([player, game, seed, setup]);
  return {
    noteAid(player, attempt, aid) {
      const key = keyOf(player, attempt);
      const noted = recent.get(key) ?? [];
      if (!noted.some((each) => each.aid === aid)) recent.set(key, [...noted, { aid, id: attempt.id }]);
      return stored.noteAid(player, attempt, aid);
    },
    async aidsOf(player, attempt) {
      const earlier = (recent.get(keyOf(player, attempt)) ?? []).filter(({ id }) => id !== attempt.id);
      return [...new Set([...(await stored.aidsOf(player, attempt)), ...earlier.map(({ aid }) => aid)])];
    },
  };
}
