import { type Catalogue, modeName } from '../../../kit/game/catalogue.js';
import type { Files } from '../../../kit/rules/files.js';
import { messageOf } from '../../../kit/rules/refusal.js';
import { Stage } from '../../headless/stage.js';
import type { Log } from '../../server/monitor/log.js';
import type { Storage } from '../../storage/storage.js';
import type { Run } from '../command.js';
import { openCommand } from '../embedded/open-command.js';

const PLAY_MS = 200;

interface WarmUp {
  /** In memory. It is left open. */
  readonly scratch: Storage;
  readonly packaged: Files['packaged'];
  readonly catalogue: Catalogue;
  readonly run: Run;
  readonly log: Log;
}

/**
 * Opens the menu and every mode on a terminal in memory, and lets each game load its tables. Code takes several times as
 * long on its first run, which would otherwise hold up everyone who is playing by then.
 */
export async function warmUp({ scratch, catalogue, packaged, run, log }: WarmUp): Promise<void> {
  const storage = { ...scratch, close: async () => 0 };
  const files = { folder: null, packaged };
  async function open(argv: string[]): Promise<void> {
    const screen = await openCommand(argv, {}, { stage: new Stage(), storage, files, catalogue, run });
    try {
      await screen.press('right');
      await screen.wait(PLAY_MS);
    } finally {
      await screen.close();
    }
  }
  // What fails here fails only the players who ask for it, so it is no reason to stay closed.
  const report = (error: unknown) => log('warm-up-failed', { error: messageOf(error) });

  await open([]).catch(report);
  for (const { id, modes, warmUp } of catalogue) {
    for (const { game } of modes) await open([id, '--mode', modeName(game)]).catch(report);
    await warmUp?.().catch(report);
  }
}
