import type { Game } from '../../core/game.js';
import type { Dailies } from '../../ui/cabinet.js';
import { streakOf } from '../menu/dailies.js';
import type { Venue } from '../venue.js';

const MOST_CHALLENGES = 1000;

export async function dailiesOf({ storage, player, clock }: Venue, game: Game): Promise<Dailies> {
  const [challenges, modes] = await Promise.all([
    storage.challenges(player, MOST_CHALLENGES),
    storage.chase.dailies(player),
  ]);
  const played = modes.find((mode) => mode.game === game.id)?.played ?? [];
  return {
    streak: streakOf(challenges, clock.date()),
    scores: new Map(played.map(({ seed, best }) => [seed, best.value])),
  };
}
