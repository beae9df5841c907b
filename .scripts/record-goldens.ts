// Records a golden replay for each mode whose current rules have none: `npx tsx .scripts/record-goldens.ts`.
// It replaces no file. A golden that stops verifying means that the rules changed, and their version must go up.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { makeReplay } from '../source/core/replay-file.js';
import { GAMES } from '../source/games/catalogue.js';
import { classic } from '../source/games/comets/engine/classic.js';
import { loadLayout } from '../source/games/comets/load-layout.js';
import { flown, goldenUrl, herded } from '../test/support/played.js';

const files = { folder: null, packaged: (name: string) => readFileSync(new URL(`../${name}`, import.meta.url)) };

const RECORDERS = {
  // Three minutes reach saucers and pick-ups; the careless keys after them use the shield and hyperspace.
  'comets/arcade': () => flown('golden', { carefulTicks: 3 * 60 * 60 }),
  'comets/classic': () => flown('golden', { game: classic, setup: loadLayout(files).setup, carefulTicks: 10_000 }),
  'cats/classic': () => herded('classic', 'golden', { cats: 4 }),
  'cats/clowder': () => herded('clowder', 'golden', { cats: 12, size: 5, walk: true }),
  'cats/puzzle': () => herded('puzzle', 'golden'),
};

for (const game of GAMES) {
  const url = goldenUrl(game);
  if (existsSync(url)) continue;
  const replay = await RECORDERS[game.id]();
  mkdirSync(new URL('.', url), { recursive: true });
  writeFileSync(url, makeReplay(replay));
  console.log(`${game.id}, rules ${game.rules}: ${replay.steps} steps, ${JSON.stringify(replay.outcome)}`);
}
