import { findGame } from '../../kit/game/catalogue.js';
import type { Start } from '../../kit/ui/game-screens.js';
import { roomPlanOf } from '../app/play/room-plan.js';
import type { Venue } from '../app/venue.js';
import type { Host } from './host.js';
import { linesOf, playByLine } from './play-by-line.js';
import { playDuelInRoom } from './rooms/duel-in-room.js';

/** Plays one duel over standard input and output. */
export async function playDuelByLine(host: Host, venue: Venue, start: Start) {
  const plan = roomPlanOf(start);
  if (venue.lobby && plan) return playDuelInRoom(host, venue.lobby, venue.lobby.enter({ plan }));
  const plain = await findGame(venue.catalogue, start.game).loadPlain?.();
  if (!plain) return;
  // A duel can end while a line is awaited, and that read must not keep the program alive.
  const over = new AbortController();
  const stop = AbortSignal.any([host.stop, over.signal]);
  const lines = linesOf({ stdin: host.stdin, stdout: host.stdout, stop }, venue.clock);
  const strength = start.strength ?? 'fair';
  await playByLine(host, venue, start, (match, io) =>
    plain.shared(match, { ...io, lines, stop, strength }).finally(() => over.abort()),
  );
}
