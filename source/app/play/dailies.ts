import type { Game } from '../../core/game.js';
import type { Dailies } from '../../ui/cabinet.js';
import { streakOf } from '../menu/dailies.js';
import type { Venue } from '../venue.js';

const MOST_GAMES = 1000;

export async function dailiesOf({ storage, player, clock }: Venue, game: Game): Promise<Dailies> {
  const [played, recent] = await Promise.all([
    storage.challenges(player, MOST_GAMES),
    storage.recent(player, MOST_GAMES),
  ]);
  const scores = new Map<string, number>();
  const better = game.ranking.best === 'lowest' ? Math.min : Math.max;
  for (const { game: id, seed, score } of recent) {
    if (id === game.id && score) scores.set(seed, better(score.value, scores.get(seed) ?? score.value));
  }
  return { streak: streakOf(played, clock.date()), scores };
}
