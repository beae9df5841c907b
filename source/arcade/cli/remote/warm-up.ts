import { GAMES } from '../../../games/catalogue.js';
import { odds } from '../../../games/cats/engine/solver/odds.js';
import type { Files } from '../../../kit/rules/files.js';
import { messageOf } from '../../../kit/rules/refusal.js';
import { Stage } from '../../headless/stage.js';
import type { Log } from '../../server/monitor/log.js';
import type { Storage } from '../../storage/storage.js';
import type { Run } from '../command.js';
import { openCommand } from '../open-command.js';

const PLAY_MS = 200;

interface WarmUp {
  /** In memory. It is left open. */
  readonly scratch: Storage;
  readonly packaged: Files['packaged'];
  readonly run: Run;
  readonly log: Log;
}

/**
 * Opens the menu and every mode on a terminal in memory, and loads the solver's tables. Code takes several times as
 * long on its first run, which would otherwise hold up everyone who is playing by then.
 */
export async function warmUp({ scratch, packaged, run, log }: WarmUp): Promise<void> {
  const storage = { ...scratch, close: async () => 0 };
  const files = { folder: null, packaged };
  async function open(argv: string[]): Promise<void> {
    const screen = await openCommand(argv, {}, { stage: new Stage(), storage, files, run });
    try {
      await screen.press('right');
      await screen.wait(PLAY_MS);
    } finally {
      await screen.close();
    }
  }
  // What fails here fails only the players who ask for it, so it is no reason to stay closed.
  const report = (error: unknown) => log('warm-up-failed', { error: messageOf(error) });

  const commands = GAMES.map(({ id }) => id.replace('/', ' --mode ').split(' '));
  for (const argv of [[], ...commands]) await open(argv).catch(report);
  await loadTables().catch(report);
}

/** Each file is read in one piece. The larger tables in it are unpacked in slices, by whoever first needs one. */
async function loadTables(): Promise<void> {
  for (const walk of [false, true]) for (const mode of ['clowder', 'classic'] as const) await odds([1, 2], mode, walk);
}
