import { GLYPH_SETS } from '../../../kit/canvas/glyphs.js';
import type { Files } from '../../../kit/rules/files.js';
import { drive } from '../../headless/drive.js';
import { checkedChoice, checkedOptions, checkedSize } from '../../headless/limits.js';
import type { Screen, ScreenOptions } from '../../headless/screen.js';
import type { Stage } from '../../headless/stage.js';
import { VirtualTerminal } from '../../headless/virtual-terminal.js';
import { LOCAL_PLAYER, type Storage } from '../../storage/storage.js';
import type { Run } from '../command.js';
import type { Host } from '../host.js';
import { checkCommand, runForScreen } from './run-for-screen.js';

export interface Surroundings {
  readonly stage: Stage;
  /** An empty one, which is closed when the command ends. */
  readonly storage: Storage;
  readonly files: Files;
  readonly catalogue: Host['catalogue'];
  readonly run: Run;
}

/** Runs a command line on a host that has no machine, and so no data folder, no server and no child process. */
export async function openCommand(
  argv: readonly string[],
  options: ScreenOptions,
  around: Surroundings,
): Promise<Screen> {
  checkCommand(argv);
  const { stage, files, catalogue, run } = around;
  const { clock, random } = stage;
  const { columns = 80, rows = 24, keyboard = 'kitty', glyphs } = checkedOptions(options);
  const size = checkedSize(columns, rows);
  const port = new VirtualTerminal(size, checkedChoice('keyboard', keyboard, ['kitty', 'presses']), clock);
  const flags = glyphs ? ['--glyphs', checkedChoice('glyphs', glyphs, GLYPH_SETS)] : [];
  const storage = stage.awaiting(around.storage);
  const venue = { clock, random, files, catalogue, storage, player: LOCAL_PLAYER };
  const host = { env: port.env, port, files, catalogue, venue: () => venue, run, hasShown: () => Boolean(port.app) };
  return drive(stage, port, (stop) =>
    runForScreen([...flags, ...argv], { ...host, stop }).finally(() => storage.close()),
  );
}
