import { once } from 'node:events';
import { addAbortSignal } from 'node:stream';
import { findGame } from '../../../kit/game/catalogue.js';
import type { LineIo } from '../../../kit/game/plain.js';
import type { Clock } from '../../../kit/rules/clock.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { WrongUsage } from '../../../kit/rules/refusal.js';
import type { Strength } from '../../../kit/rules/rules.js';
import { LineSplitter } from '../../../kit/rules/text/line-splitter.js';
import { SLICE_MS } from '../../../kit/rules/work.js';
import type { Venue } from '../../app/venue.js';
import type { Seat } from '../../lobby/seat.js';
import type { Host } from '../host.js';
import { playSeat, standingOf } from './play-seat.js';

/** The rest of a longer line is dropped as it arrives, so that no input can fill the memory. */
const MAX_LINE_LENGTH = 1000;

export async function* linesOf(
  { stdin, stdout, stop }: Pick<Host, 'stdin' | 'stdout' | 'stop'>,
  clock: Clock,
): AsyncGenerator<string> {
  const splitter = new LineSplitter(MAX_LINE_LENGTH);
  let sliceEnd = clock.now() + SLICE_MS;
  try {
    for await (const chunk of addAbortSignal(stop, stdin.setEncoding('utf8'))) {
      for (const line of splitter.take(String(chunk))) {
        if (stdout.writableNeedDrain) await once(stdout, 'drain', { signal: stop });
        // A flood of piped moves must hold up neither a signal nor, on a server, the other players.
        if (clock.now() >= sliceEnd) {
          await new Promise<void>((resolve) => clock.after(0, resolve));
          sliceEnd = clock.now() + SLICE_MS;
        }
        stop.throwIfAborted();
        yield line;
      }
    }
    if (splitter.rest) yield splitter.rest;
  } catch (error) {
    if (!stop.aborted) throw error;
  }
}

/** Plays one round over standard input and output. Answers with nothing if it is stopped before it has begun. */
export function playByLine<Result>(
  host: Host,
  venue: Venue,
  seat: Seat,
  play: (match: MatchView, io: LineIo) => Promise<Result>,
): Promise<Result | undefined> {
  return playSeat(host, venue, seat, ({ match, seats, stop: lost }) => {
    // A round can end while a line is awaited, and that read must not keep the program alive.
    const over = new AbortController();
    const stop = AbortSignal.any([lost, over.signal]);
    return play(match, {
      seats,
      stop,
      send: seat.send,
      noteAid: seat.noteAid,
      giveUp: () => seat.giveUp(),
      stored: async () => void (await standingOf(seat, stop, venue.clock)),
      lines: linesOf({ stdin: host.stdin, stdout: host.stdout, stop }, venue.clock),
      write: (text) => void host.stdout.write(text),
    }).finally(() => over.abort());
  });
}

/** Plays a round of a shared mode. `strength` is that of the built-in bots, where the player chose them. */
export function playSharedByLine(host: Host, venue: Venue, seat: Seat, strength?: Strength): Promise<void> {
  return playByLine(host, venue, seat, async (match, io) => {
    const plain = await findGame(venue.catalogue, match.game).loadPlain?.();
    if (!plain) throw new WrongUsage(`that room plays ${match.game.title}, which needs a terminal (ssh -t)`);
    await plain.shared(match, { ...io, strength });
  });
}
