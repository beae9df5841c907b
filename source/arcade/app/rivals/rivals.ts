import * as v from 'valibot';
import type { MatchView } from '../../../kit/rules/match.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { verifyReplay } from '../../../kit/rules/replay/replay.js';
import { MAX_REPLAY_BYTES, parseReplay } from '../../../kit/rules/replay/replay-file.js';
import { dayOfSeed } from '../../../kit/rules/seed.js';
import type { Ghost, Target } from '../../../kit/ui/rivals.js';
import type { Entry } from '../../storage/storage.js';
import { PLACES, today } from '../scores/boards.js';
import { nameOf } from '../scores/wording.js';
import type { Venue } from '../venue.js';
import { isRunOf } from './ghost-run.js';

/** The player's last chosen ghost is noted under this name among their settings, since a save holds only the match. */
const LAST_GHOST = 'lastGhost';

export interface StoredRivals {
  readonly targets: readonly Target[];
  /** The player's best on this very seed, as on a level or a daily. */
  readonly ownBest: Ghost | null;
}

export async function loadRivals(venue: Venue, match: MatchView): Promise<StoredRivals> {
  const { storage, player } = venue;
  const { game, seed, setup } = match;
  const allTime = await storage.tableOf({ game: game.id, rules: game.rules, setup });
  if (!allTime) return { targets: [], ownBest: null };
  const day = dayOfSeed(seed);
  const ofDay = { ...allTime, day };
  const table = day === today(venue) ? ofDay : allTime;
  const [others, own, ownOfDay] = await Promise.all([
    storage.toBeat(table, player),
    storage.top(allTime, PLACES, player),
    day ? storage.top(ofDay, PLACES, player) : [],
  ]);

  const targetOf = ({ score }: Entry, name: string) => (score ? [{ name, score: score.value }] : []);
  const targets = [
    ...(table === ofDay ? ownOfDay : own).flatMap((entry, at) =>
      targetOf(entry, at ? `your no. ${at + 1}` : 'your best'),
    ),
    ...others.flatMap((entry) => (entry.player === player ? [] : targetOf(entry, nameOf(entry)))),
  ].sort((a, b) => (game.ranking.best === 'lowest' ? a.score - b.score : b.score - a.score));

  const best = [...own, ...ownOfDay].find((entry) => entry.seed === seed);
  const replay = best && (await storage.replay(best.id));
  const isGhost = replay && typeof replay !== 'string' && isRunOf(replay, match);
  return { targets, ownBest: isGhost ? { replay, name: 'your best' } : null };
}

export function rememberGhost({ storage, player }: Venue, { name, origin, replay }: Ghost): void {
  if (origin)
    void storage.changeSettings(player, { [LAST_GHOST]: { ...origin, name, seed: replay.seed.slice(0, 64) } });
}

const notedGhostSchema = v.object({
  seed: v.string(),
  name: v.string(),
  entry: v.optional(v.string()),
  file: v.optional(v.string()),
});

/** The ghost that a continued game was being raced against, if it can still be had. */
export async function recallGhost({ storage, player, files }: Venue, match: MatchView): Promise<Ghost | null> {
  const noted = (await storage.profile(player)).settings[LAST_GHOST];
  if (!v.is(notedGhostSchema, noted) || noted.seed !== match.seed.slice(0, 64)) return null;
  const { entry, file, name } = noted;
  try {
    const bytes = file !== undefined ? files.folder?.read(file, MAX_REPLAY_BYTES) : undefined;
    const replay = bytes ? parseReplay(bytes) : await storage.replay(String(entry));
    if (!replay || typeof replay === 'string' || !isRunOf(replay, match)) return null;
    // The file may have changed since it was checked.
    if (bytes) verifyReplay(replay, [match.game]);
    return { replay, name };
  } catch (thrown) {
    if (thrown instanceof Refusal) return null;
    throw thrown;
  }
}
