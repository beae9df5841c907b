import type { Host } from './host.js';
import { type Opening, openApp } from './open-app.js';

/** What an empty command line does. A player whose connection dropped goes straight back to their seat. */
export function openMenu(host: Host, opening: Pick<Opening, 'flags' | 'instead'>): Promise<void> {
  const place = host.machine ? undefined : host.venue().lobby;
  const kept = place?.keptRoom;
  return openApp(host, { ...opening, screens: ({ menu, room }) => (place && kept ? room(place, kept) : menu()) });
}
