import type { Clock } from '../../../kit/rules/clock.js';
import { dayAt, dayOfSeed } from '../../../kit/rules/seed.js';
import type { PlayerId, Storage } from '../../storage/storage.js';

const PRIVATE = 'That replay is private.';
const SPOILER = "That replay would give away today's answer. Finish the game yourself first, or wait for tomorrow.";

/** The storage as one visitor may use it: it withholds replays that are private, or that would spoil today's game. */
export function guardReplays(storage: Storage, viewer: PlayerId, clock: Clock): Storage {
  return {
    ...storage,
    async replay(id) {
      const owners = await storage.replayOwners(id);
      if (!owners) return null;
      if (owners.players.includes(viewer)) return storage.replay(id);
      if (owners.isPrivate) return PRIVATE;
      const replay = await storage.replay(id);
      if (!owners.isAnswer || !replay || typeof replay === 'string') return replay;
      const { game, rules, seed, setup } = replay;
      if (dayOfSeed(seed) === dayAt(clock.date())) {
        const { played = [] } = (await storage.dailies(viewer)).find((each) => each.game === game) ?? {};
        if (!played.some((each) => each.seed === seed)) return SPOILER;
      }
      await storage.noteAid(viewer, { id, game, rules, seed, setup }, 'retry');
      return replay;
    },
  };
}
