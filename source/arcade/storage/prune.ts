import type { PruneFrom } from './queries/upkeep/prune.js';
import type { Storage } from './storage.js';

/** How much `prune` deleted. */
export interface Pruned {
  readonly games: number;
  readonly sharedMatches: number;
  readonly saves: number;
}

/** Deletes, a little at a time, what is older than `before` and shown in no table. Null if it failed on the way. */
export async function prune(storage: Storage, before: number, { dryRun = false } = {}): Promise<Pruned | null> {
  const total = { games: 0, sharedMatches: 0, saves: 0 };
  let from: PruneFrom | null = { part: 'games', player: '', number: 0 };
  while (from) {
    const batch = await storage.pruneBatch(from, before, dryRun);
    if (!batch) return null;
    total[from.part] += batch.count;
    from = batch.next;
  }
  return total;
}
