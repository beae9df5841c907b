import type { Rules } from '../../../kit/rules/rules.js';
import type { Dailies } from '../../../kit/ui/game-screens.js';
import { streakOf } from '../menu/dailies.js';
import type { Venue } from '../venue.js';

export async function dailiesOf({ storage, player, clock }: Venue, { id }: Rules): Promise<Dailies> {
  const modes = await storage.dailies(player);
  const played = modes.find(({ game }) => game === id)?.played ?? [];
  return { streak: streakOf(modes, clock.date()), scores: new Map(played.map(({ seed, best }) => [seed, best.value])) };
}
