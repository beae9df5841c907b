import { readFileSync } from 'node:fs';
import { openCommand } from './arcade/cli/embedded/open-command.js';
import { currentFolder } from './arcade/cli/local/folder.js';
import { runCommand } from './arcade/cli/run-command.js';
import type * as published from './arcade/headless/screen.js';
import { Stage } from './arcade/headless/stage.js';
import { IN_MEMORY } from './arcade/storage/location.js';
import { openStorage } from './arcade/storage/open-storage.js';
import { CATALOGUE } from './games/catalogue.js';

export const openScreen: typeof published.openScreen = (argv = [], options = {}) => {
  const stage = new Stage();
  const workerUrl = new URL('./storage-worker.js', import.meta.url);
  const storage = openStorage({ location: IN_MEMORY, clock: stage.clock, workerUrl });
  const packaged = (name: string) => readFileSync(new URL(`../${name}`, import.meta.url));
  return openCommand(argv, options, {
    stage,
    storage,
    files: { folder: currentFolder, packaged },
    catalogue: CATALOGUE,
    run: runCommand,
  });
};
