import { expect, test } from 'vitest';
import { fillStorage } from '../support/fill-storage.js';
import { inProcessStorage } from '../support/in-process-storage.js';
import { TestClock } from '../support/test-clock.js';
import { scratchFolder } from './programs.js';
import { games, LOSE, played, tableOf, WIN } from './toy-games.js';

// The filler derives every summary from all the results at once, so this also checks the running totals.
test('a database filled for a benchmark answers as one that was played into', async () => {
  const replays = Array.from({ length: 23 }, (_, n) =>
    played((n * 7) % 10, { game: games[n % 2], level: n % 3, end: n % 5 === 0 ? LOSE : WIN }),
  );
  const clock = new TestClock();
  const real = inProcessStorage(games, clock);
  for (let n = 0; n < 150; n++) {
    clock.advance(15 * 60_000);
    await real.record(n % 2 ? 'player 1' : 'local', `${n}`, replays[n % replays.length]);
  }
  const folder = scratchFolder();
  await fillStorage(folder, { games, replays, count: 150, players: 2, until: clock.date() });

  const answers = async (storage) => {
    const entries = [storage.top(tableOf(), 99), storage.top(tableOf(), 99, 'local'), storage.recent('local', 99)];
    const withoutIds = (await Promise.all(entries)).flat().map((entry) => ({ ...entry, id: null }));
    const all = [withoutIds, await storage.tables(), await storage.stats('local')];
    await storage.close();
    return all;
  };
  expect(await answers(inProcessStorage(games, clock, folder))).toEqual(await answers(real));
});
