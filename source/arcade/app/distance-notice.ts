import type { Venue } from './venue.js';

/** From this round trip on, a player is at a clear disadvantage. */
export const FAR_MS = 80;
/** The setting which records that the player has been told. */
const TOLD = 'toldOfDistance';

/** Tells a player whose app runs on a distant server, once, how to run it where they sit. `tell` answers whether it did. */
export async function tellOfDistance(venue: Venue, delayMs: number, tell: (text: string) => boolean): Promise<void> {
  const { storage, player, nearerWays } = venue;
  if (!nearerWays?.connect || delayMs < FAR_MS) return;
  const { connect, link } = nearerWays;
  const { settings, isUnknown } = await storage.profile(player);
  if (settings[TOLD] || isUnknown) return;
  const lines = [`Each key takes ${Math.round(delayMs)} ms to show from here. To play with no delay, run:`, connect];
  if (tell([...lines, ...(link ? [`or open ${link}`] : [])].join('\n')))
    void storage.changeSettings(player, { [TOLD]: true });
}
