import { type DuelSetup, type duel, USUAL_STRENGTH } from '../../games/cats/engine/duel/duel.js';
import { PlainDuel } from '../../games/cats/plain/duel.js';
import type { Start } from '../../kit/ui/game-screens.js';
import { roomPlanOf } from '../app/play/room-plan.js';
import type { Venue } from '../app/venue.js';
import type { Host } from './host.js';
import { linesOf, playByLine } from './play-by-line.js';
import { playDuelInRoom } from './rooms/duel-in-room.js';

/** Plays one duel over standard input and output. */
export async function playDuelByLine(host: Host, venue: Venue, start: Start<DuelSetup> & { game: typeof duel }) {
  const plan = roomPlanOf(start);
  if (venue.lobby && plan) return playDuelInRoom(host, venue.lobby, venue.lobby.enter({ plan }));
  // A duel can end while a line is awaited, and that read must not keep the program alive.
  const over = new AbortController();
  const stop = AbortSignal.any([host.stop, over.signal]);
  const lines = linesOf({ stdin: host.stdin, stdout: host.stdout, stop }, venue.clock);
  const strength = start.strength ?? USUAL_STRENGTH;
  await playByLine(host, venue, start, (match, io) =>
    new PlainDuel(match, { ...io, lines, stop, strength }).play().finally(() => over.abort()),
  );
}
