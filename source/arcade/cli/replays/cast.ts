import { Refusal } from '../../../kit/rules/refusal.js';
import type { Replay } from '../../../kit/rules/replay/replay.js';
import type { Rules } from '../../../kit/rules/rules.js';
import { secondsOf } from '../../app/replay/duration.js';
import { drive } from '../../headless/drive.js';
import { RecordingTerminal } from '../../headless/recording-terminal.js';
import { Stage } from '../../headless/stage.js';
import { LOCAL_PLAYER, type Storage } from '../../storage/storage.js';
import type { CommonFlags } from '../command.js';
import type { Host } from '../host.js';
import * as screens from '../screens.js';

const SIZE = { columns: 80, rows: 24 };
const MAX_HOURS = 2;
/** A game too long or too busy for these at full rate gets fewer frames a second. */
const MOST = { frames: 20_000, bytes: 20_000_000 };
const SHORTEST_GAP_MS = 1000 / 30;
/** For the last explosion to fade and the result to be read. */
const TAIL_MS = 4000;
const STRIDE_MS = 500;

export interface Casting {
  readonly replay: Replay;
  readonly game: Rules;
  readonly title: string;
  readonly flags: CommonFlags;
  /** An empty one, which is closed here. */
  readonly storage: Storage;
  readonly mostBytes?: number;
  progressed(share: number): void;
}

export function checkCastable({ steps }: Replay, game: Rules): void {
  const hours = secondsOf(steps, game) / 3600;
  if (hours > MAX_HOURS)
    throw new Refusal(
      `the replay takes ${hours.toFixed(1)} hours to watch, and an asciicast holds ${MAX_HOURS} at most`,
    );
}

/** Has the app show a replay on a terminal with no window, as fast as it can, and gives all that it drew. */
export async function castOf(
  casting: Casting,
  { files, catalogue, stop }: Pick<Host, 'files' | 'catalogue' | 'stop'>,
): Promise<string> {
  const { replay, game, title, mostBytes = MOST.bytes } = casting;
  const { glyphs, calm } = casting.flags;
  const stage = new Stage();
  const { clock, random } = stage;
  const port = new RecordingTerminal(SIZE, clock);
  const wholeMs = secondsOf(replay.steps, game) * 1000 + TAIL_MS;
  const budget = {
    get gap() {
      // Each frame is followed by its share of the whole time, so that their sum is bounded.
      const share = Math.max(1 / MOST.frames, port.lastBytes / mostBytes);
      return Math.max(SHORTEST_GAP_MS, share * wholeMs);
    },
  };
  const venue = { clock, random, files, catalogue, storage: stage.awaiting(casting.storage), player: LOCAL_PLAYER };
  const flags = { ...(glyphs && { glyphs }), ...(calm && { calm }) };
  const shown = screens.replay(replay, title);
  const screen = await drive(stage, port, (closed) =>
    screens.runApp({ port, env: port.env, venue, flags, budget, screens: shown, stop: closed }),
  );
  try {
    while (clock.now() < wholeMs) {
      if (stop.aborted) throw new Refusal('the export was stopped, and nothing was written');
      await screen.wait(Math.min(STRIDE_MS, Math.ceil(wholeMs - clock.now())));
      casting.progressed(clock.now() / wholeMs);
    }
    return port.finish(`${game.title}: ${title}`);
  } finally {
    await screen.close();
    await casting.storage.close();
  }
}
