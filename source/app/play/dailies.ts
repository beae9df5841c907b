import type { Game } from '../../core/game.js';
import type { Dailies } from '../../ui/cabinet.js';
import type { Venue } from '../venue.js';

export async function dailiesOf({ storage, player }: Venue, { id }: Game): Promise<Dailies> {
  const { streak, played = [] } = (await storage.chase.dailies(player)).find(({ game }) => game === id) ?? {};
  return { streak: streak?.current ?? 0, scores: new Map(played.map(({ seed, best }) => [seed, best.value])) };
}
