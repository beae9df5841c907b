import { Readable, Writable } from 'node:stream';
import { GLYPH_SETS } from '../../kit/canvas/glyphs.js';
import { EXIT } from '../../kit/rules/exit-code.js';
import type { Files } from '../../kit/rules/files.js';
import { Refusal, WrongUsage } from '../../kit/rules/refusal.js';
import { printable } from '../../kit/rules/text/printable.js';
import { drive } from '../headless/drive.js';
import { checkedChoice, checkedSize } from '../headless/limits.js';
import type { Screen, ScreenOptions } from '../headless/screen.js';
import type { Stage } from '../headless/stage.js';
import { VirtualTerminal } from '../headless/virtual-terminal.js';
import { LOCAL_PLAYER, type Storage } from '../storage/storage.js';
import type { Run } from './command.js';
import type { Host } from './host.js';

export interface Surroundings {
  readonly stage: Stage;
  /** An empty one, which is closed when the command ends. */
  readonly storage: Storage;
  readonly files: Files;
  readonly catalogue: Host['catalogue'];
  readonly run: Run;
}

function sink(hear: (text: string) => void): Writable {
  return new Writable({
    write(chunk, _encoding, done) {
      hear(String(chunk));
      done();
    },
  });
}

/** Runs a command line on a host that has no machine, and so no data folder, no server and no child process. */
export async function openCommand(
  argv: readonly string[],
  options: ScreenOptions,
  around: Surroundings,
): Promise<Screen> {
  if (!Array.isArray(argv) || argv.some((word) => typeof word !== 'string')) {
    throw new WrongUsage("a command is an array of strings, such as ['cats', '--seed', 'a']");
  }
  const { stage, files, catalogue, run } = around;
  const { clock, random } = stage;
  const { columns = 80, rows = 24, keyboard = 'kitty', glyphs } = options;
  const size = checkedSize(columns, rows);
  const port = new VirtualTerminal(size, checkedChoice('keyboard', keyboard, ['kitty', 'presses']), clock);
  const flags = glyphs ? ['--glyphs', checkedChoice('glyphs', glyphs, GLYPH_SETS)] : [];
  const storage = stage.awaiting(around.storage);
  const venue = { clock, random, files, catalogue, storage, player: LOCAL_PLAYER };
  const name = printable(['arcade-tui', ...argv].join(' '), 200);

  return drive(stage, port, async (closed) => {
    const stopping = new AbortController();
    const stop = () => stopping.abort();
    closed.addEventListener('abort', stop);
    let complaint = '';
    const stderr = sink((text) => {
      complaint += text;
    });
    // A command that prints is not going to open a screen, and need not be waited for.
    const streams = { stdin: Readable.from([]), stdout: sink(stop), stderr };
    const host: Host = { ...streams, env: port.env, port, stop: stopping.signal, files, catalogue, venue: () => venue };
    const code = await run([...flags, ...argv], host).finally(() => storage.close());
    const cause = complaint.trim().replace(/^error: /, '');
    if (code) throw new (code === EXIT.usage ? WrongUsage : Refusal)(`"${name}" failed: ${cause}`);
    if (!port.app) throw new WrongUsage(`"${name}" has no screen`);
  });
}
