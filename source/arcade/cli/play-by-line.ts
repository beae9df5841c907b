import { once } from 'node:events';
import { addAbortSignal } from 'node:stream';
import type { Clock } from '../../kit/rules/clock.js';
import { Match, type MatchView } from '../../kit/rules/match.js';
import type { Rules } from '../../kit/rules/rules.js';
import { pickSeed } from '../../kit/rules/seed.js';
import type { LineIo, Start } from '../../kit/ui/game-screens.js';
import { LocalPlay } from '../app/play/local-play.js';
import { MatchSaver } from '../app/play/match-saver.js';
import { standingInWords } from '../app/play/standing.js';
import type { Venue } from '../app/venue.js';
import type { Host } from './host.js';

/** The rest of a longer line is dropped as it arrives, so that no input can fill the memory. */
const MAX_LINE_LENGTH = 1000;
/** Lines are played for this long before the clock is asked for another turn, which a server charges to the visit. */
const SLICE_MS = 4;

export async function* linesOf(
  { stdin, stdout, stop }: Pick<Host, 'stdin' | 'stdout' | 'stop'>,
  clock: Clock,
): AsyncGenerator<string> {
  let rest = '';
  let afterReturn = false;
  let sliceEnd = clock.now() + SLICE_MS;
  try {
    for await (const chunk of addAbortSignal(stop, stdin.setEncoding('utf8'))) {
      const text = String(chunk);
      const lines = (rest + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n|\r|\n/);
      afterReturn = text.endsWith('\r');
      rest = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH);
      for (const line of lines) {
        if (stdout.writableNeedDrain) await once(stdout, 'drain', { signal: stop });
        // A flood of piped moves must hold up neither a signal nor, on a server, the other players.
        if (clock.now() >= sliceEnd) {
          await new Promise<void>((resolve) => clock.after(0, resolve));
          sliceEnd = clock.now() + SLICE_MS;
        }
        stop.throwIfAborted();
        yield line.slice(0, MAX_LINE_LENGTH);
      }
    }
    if (rest) yield rest;
  } catch (error) {
    if (!stop.aborted) throw error;
  }
}

/** Plays a match over standard input and output, keeping it as any other is kept. */
export async function playByLine<Setup, Snapshot, Result>(
  host: Host,
  venue: Venue,
  start: Start<Setup> & { readonly game: Rules<Setup, Snapshot> },
  play: (match: MatchView<Setup, Snapshot>, io: LineIo) => Promise<Result>,
  saved?: { readonly id: string; readonly match: Match<Setup, Snapshot> },
): Promise<Result> {
  const match =
    saved?.match ?? new Match<Setup, Snapshot>(start.game, start.seed ?? pickSeed(venue.random), start.setup);
  const local = new LocalPlay(start, venue, match);
  const { seats, send, noteAid } = local;
  const tell = (message: string) => host.stderr.write(`${message}\n`);
  const saver = new MatchSaver(venue, match, saved?.id);
  const stopListening = venue.storage.subscribe((event) => event.type !== 'recovered' && tell(event.message));
  const stop = local.open();
  try {
    const result = await play(match, {
      seats,
      send,
      noteAid,
      stored: async () => (await saver.recorded)?.entry.aids.forEach(noteAid),
      lines: linesOf(host, venue.clock),
      write: (text) => void host.stdout.write(text),
    });
    const recorded = match.store.getState().outcome && (await saver.recorded);
    const standing = recorded && standingInWords(recorded);
    // Against a rival, a score's rank would call a lost game a new best.
    if (standing && host.port && !match.game.sharing) tell(standing);
    return result;
  } finally {
    stop();
    saver.close();
    // The last save may be the first to fail, and the player must hear of it.
    await saver.saved;
    stopListening();
  }
}
