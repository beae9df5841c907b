// Usage: writer LOCATION NAME COUNT. Once its input ends it records games, printing each entry's id when acknowledged.
// It never closes the storage, so that its exit shows that an idle one keeps nothing alive.
import { readFileSync, writeSync } from 'node:fs';
import { openStorage } from '../../../source/arcade/storage/open-storage.js';
import { systemClock } from '../../../source/kit/rules/clock.js';
import { played, unfinished } from '../toy-games.js';

const [location, name, count] = process.argv.slice(2);
const storage = openStorage({ location, workerUrl: new URL('worker.mjs', import.meta.url), clock: systemClock });
storage.subscribe(({ message }) => {
  if (message) writeSync(2, `${message}\n`);
});
await storage.tables();
readFileSync(0);
for (let game = 1; game <= Number(count); game++) {
  const id = `${name}-${game}`;
  void storage.save('local', id, unfinished(game, { seed: id }));
  const recorded = await storage.record('local', id, played(game, { seed: id }));
  if (!recorded) {
    await storage.close();
    break;
  }
  writeSync(1, `${recorded.entry.id}\n`);
}
