import { once } from 'node:events';
import { addAbortSignal } from 'node:stream';
import { Keeper } from '../app/keeper.js';
import { standingInWords } from '../app/standing.js';
import type { Venue } from '../app/venue.js';
import type { Clock } from '../core/clock.js';
import type { Match } from '../core/match.js';
import type { Host } from './host.js';

/** The rest of a longer line is dropped as it arrives, so that no input can fill the memory. */
const LONGEST_LINE = 1000;
/** Lines are played for this long before the clock is asked for another turn, which a server charges to the visit. */
const SLICE_MS = 4;

async function* linesOf({ stdin, stdout, stop }: Host, clock: Clock): AsyncGenerator<string> {
  let rest = '';
  let afterReturn = false;
  let sliceEnd = clock.now() + SLICE_MS;
  try {
    for await (const chunk of addAbortSignal(stop, stdin.setEncoding('utf8'))) {
      const text = String(chunk);
      const lines = (rest + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n|\r|\n/);
      afterReturn = text.endsWith('\r');
      rest = (lines.pop() ?? '').slice(0, LONGEST_LINE);
      for (const line of lines) {
        if (stdout.writableNeedDrain) await once(stdout, 'drain', { signal: stop });
        // A flood of piped moves must hold up neither a signal nor, on a server, the other players.
        if (clock.now() >= sliceEnd) {
          await new Promise<void>((resolve) => clock.after(0, resolve));
          sliceEnd = clock.now() + SLICE_MS;
        }
        stop.throwIfAborted();
        yield line.slice(0, LONGEST_LINE);
      }
    }
    if (rest) yield rest;
  } catch (error) {
    if (!stop.aborted) throw error;
  }
}

interface LineIo {
  readonly lines: AsyncIterable<string>;
  write(text: string): void;
}

/** Plays a match over standard input and output, keeping it as any other is kept. */
export async function playByLine(host: Host, venue: Venue, match: Match, play: (io: LineIo) => Promise<void>) {
  const tell = (message: string) => host.stderr.write(`${message}\n`);
  const keeper = new Keeper(venue, match);
  const stopListening = venue.storage.subscribe((event) => event.type !== 'recovered' && tell(event.message));
  try {
    await play({ lines: linesOf(host, venue.clock), write: (text) => void host.stdout.write(text) });
    const recorded = match.store.getState().outcome && (await keeper.recorded);
    const standing = recorded && standingInWords(recorded);
    if (standing && host.port) tell(standing);
  } finally {
    keeper.close();
    // The last save may be the first to fail, and the player must hear of it.
    await keeper.saved;
    stopListening();
  }
}
