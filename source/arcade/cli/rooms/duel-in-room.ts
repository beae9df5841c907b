import { findGame } from '../../../kit/game/catalogue.js';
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
    const plain = await findGame(host.catalogue, match.game).loadPlain?.();
    if (!plain) throw new WrongUsage(`that room plays ${match.game.title}, which needs a terminal (ssh -t)`);
    // A duel can end while a line is awaited.
    const over = new AbortController();
    const stop = AbortSignal.any([lost, over.signal]);
    await plain
      .shared(match, {
        stop,
        seats: [seat],
        lines: linesOf({ stdin: host.stdin, stdout: host.stdout, stop }, clock),
        send: (command) => membership.send({ type: 'turn', command }),
        write: (text) => void host.stdout.write(text),
      })
      .finally(() => over.abort());
  });
}
