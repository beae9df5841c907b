import type { Storage } from '../../storage/storage.js';

const TROUBLE = "The arcade's database is away. Play on, but results may not be kept.";

/** The server's storage as a stranger may see it: told of no path or address, nor of another player's failed call. */
export function playerStorage(storage: Storage): Storage {
  return {
    ...storage,
    subscribe: (listener) =>
      storage.subscribe((event) => {
        if (event.type !== 'refused') listener(event.type === 'trouble' ? { ...event, message: TROUBLE } : event);
      }),
    async health() {
      const health = await storage.health();
      return { ...health, trouble: health.trouble && TROUBLE };
    },
  };
}
