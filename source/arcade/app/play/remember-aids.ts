import type { Cancel } from '../../../kit/rules/clock.js';
import type { Match } from '../../../kit/rules/match.js';
import type { Aid } from '../../../kit/rules/rules.js';
import { dayOfSeed } from '../../../kit/rules/seed.js';
import type { Venue } from '../venue.js';

const HELP: readonly Aid[] = ['coach', 'undo', 'retry'];

export interface AidMemory {
  /** Settles once the match has been marked with what earlier attempts count against it. */
  readonly recalled: Promise<void>;
  readonly stop: Cancel;
}

/**
 * Help cannot be unseen, and turns can be typed again. So in a game of turns, help and a shown answer are stored the
 * moment that they appear, and count against every later attempt at the same deal. Likewise, the first move of a daily
 * makes every other attempt at it practice, whether or not this one is finished.
 */
export function rememberAids({ storage, player }: Venue, match: Match, id: string): AidMemory | null {
  const { game, seed, setup, store } = match;
  const isDaily = dayOfSeed(seed) !== null && !store.getState().aids.includes('autopilot');
  if (game.sharing || (game.pace.by !== 'turn' && !isDaily)) return null;
  const attempt = { id, game: game.id, rules: game.rules, seed, setup };
  const noted = new Set<Aid>();
  function note(aid: Aid): void {
    if (!noted.has(aid)) void storage.noteAid(player, attempt, aid);
    noted.add(aid);
  }

  const recalled = storage.aidsOf(player, attempt).then((earlier) => {
    for (const aid of earlier) if (HELP.includes(aid)) noted.add(aid);
    // A game that is over has been judged by `record`, whose own marks this answer may already hold.
    if (!store.getState().outcome) for (const aid of earlier) match.noteAid(aid);
  });
  const stop = store.subscribe(({ aids, snapshot, steps }) => {
    if (isDaily && steps > 0) note('practice');
    for (const aid of aids) if (HELP.includes(aid)) note(aid);
    if (game.answer?.isShown(snapshot)) note('retry');
  });
  return { recalled, stop };
}
