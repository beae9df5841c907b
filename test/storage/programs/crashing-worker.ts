// Dies in the middle of its first game, and works when started again.
import { existsSync, writeFileSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import { serveStorage } from '../../../source/arcade/storage/serve-storage.js';
import { darts } from '../toy-games.js';

function start(seed, setup) {
  if (existsSync(`${workerData}/crashed`)) return darts.start(seed, setup);
  writeFileSync(`${workerData}/crashed`, '');
  process.exit(1);
}

serveStorage([{ ...darts, start }]);
