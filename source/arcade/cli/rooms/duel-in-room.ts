import { type DuelSetup, duel } from '../../../games/cats/engine/duel/duel.js';
import type { DuelSnapshot } from '../../../games/cats/engine/duel/duel-engine.js';
import { PlainDuel } from '../../../games/cats/plain/duel.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { WrongUsage } from '../../../kit/rules/refusal.js';
import type { LobbySession } from '../../lobby/lobby-session.js';
import type { Membership } from '../../lobby/membership.js';
import type { Host } from '../host.js';
import { linesOf } from '../play-by-line.js';
import { withSeat } from './with-seat.js';

/** Plays one duel in a room, over standard input and output. */
export async function playDuelInRoom(host: Host, place: LobbySession, membership: Membership): Promise<void> {
  const { clock } = place.arrival;
  await withSeat({ host, place, membership, clock, rounds: 1 }, async ({ match, seat, lost }) => {
    if (match.game !== duel)
      throw new WrongUsage(`that room plays ${match.game.title}, which needs a terminal (ssh -t)`);
    // A duel can end while a line is awaited.
    const over = new AbortController();
    const stop = AbortSignal.any([lost, over.signal]);
    await new PlainDuel(match as MatchView<DuelSetup, DuelSnapshot>, {
      stop,
      seats: [seat],
      lines: linesOf({ stdin: host.stdin, stdout: host.stdout, stop }, clock),
      send: (command) => membership.send({ type: 'turn', command }),
      write: (text) => void host.stdout.write(text),
    })
      .play()
      .finally(() => over.abort());
  });
}
