import type { LobbySession } from '../../lobby/lobby-session.js';
import type { CommonFlags } from '../command.js';
import type { Host } from '../host.js';
import { openApp, terminalOf } from '../open-app.js';
import { stayUntil } from './stay-until.js';

/** A wrong code is refused as any bad input is, before the screen is taken over. */
export async function joinByCode(
  host: Host,
  place: LobbySession,
  code: string,
  flags: CommonFlags & { plain?: boolean },
) {
  const instead = '--plain, in a duel';
  if (!flags.plain) terminalOf(host, instead);
  const membership = place.enter({ code });
  if (flags.plain) return (await import('./duel-in-room.js')).playDuelInRoom(host, place, membership);
  if (!(await stayUntil(membership, host.stop, ({ room }) => room))) return;
  await openApp(host, { flags, instead, screens: ({ room }) => room(place, membership) });
}
