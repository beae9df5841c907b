import { readFileSync } from 'node:fs';
import { currentFolder } from './cli/local/folder.js';
import { runCommand } from './cli/run-command.js';
import { IN_MEMORY } from './storage/location.js';
import { openStorage } from './storage/open-storage.js';
import { openCommand } from './testing/open-command.js';
import type * as published from './testing/screen.js';
import { Stage } from './testing/stage.js';

export const openScreen: typeof published.openScreen = (argv = [], options = {}) => {
  const stage = new Stage();
  const workerUrl = new URL('./storage-worker.js', import.meta.url);
  const storage = openStorage({ location: IN_MEMORY, clock: stage.clock, workerUrl });
  const packaged = (name: string) => readFileSync(new URL(`../${name}`, import.meta.url));
  return openCommand(argv, options, { stage, storage, files: { folder: currentFolder, packaged }, run: runCommand });
};
