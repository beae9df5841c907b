import type { Cancel } from '../../../kit/rules/clock.js';
import type { Match } from '../../../kit/rules/match.js';
import type { Aid } from '../../../kit/rules/rules.js';
import type { Venue } from '../venue.js';

/**
 * Help cannot be unseen, and turns can be typed again. So in a game of turns, help and a shown answer are stored the
 * moment that they appear, and count against every later attempt at the same deal.
 */
export function rememberAids({ storage, player }: Venue, match: Match, id: string): Cancel {
  const { game, seed, setup, store } = match;
  if (game.pace.by !== 'turn' || game.sharing) return () => {};
  const attempt = { id, game: game.id, rules: game.rules, seed, setup };
  const noted = new Set<Aid>();
  void storage.aidsOf(player, attempt).then((earlier) => {
    for (const aid of earlier) noted.add(aid);
    // A game that is over has been judged by `record`, whose own marks this answer may already hold.
    if (!store.getState().outcome) for (const aid of earlier) match.noteAid(aid);
  });
  return store.subscribe(({ aids, snapshot }) => {
    for (const aid of game.answer?.isShown(snapshot) ? [...aids, 'retry' as const] : aids) {
      if (!noted.has(aid) && aid !== 'autopilot' && aid !== 'unseen') void storage.noteAid(player, attempt, aid);
      noted.add(aid);
    }
  });
}
