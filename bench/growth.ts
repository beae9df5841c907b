// What a game adds to a SQLite database: npx tsx bench/growth.ts
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import type { Storage } from '../source/arcade/storage/storage.js';
import { GAMES } from '../source/games/catalogue.js';
import { melee } from '../source/games/comets/engine/multiplayer/melee/melee.js';
import { systemClock } from '../source/kit/rules/clock.js';
import { Match } from '../source/kit/rules/match.js';
import { Random } from '../source/kit/rules/random.js';
import { type Replay, replayOf } from '../source/kit/rules/replay/replay.js';
import { inProcessStorage } from '../test/support/in-process-storage.js';
import { flown, herded } from '../test/support/played.js';

/** A key's fingerprint is this long. */
const playerNumber = (number: number) => `SHA256:${String(number).padStart(43, '0')}`;

async function bytesAfter(count: number, store: (storage: Storage, index: number) => Promise<unknown>) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-growth-'));
  const storage = inProcessStorage(GAMES, systemClock, folder);
  storage.subscribe((event) => console.error(event));
  await storage.health();
  for (let index = 0; index < count; index++) await store(storage, index);
  await storage.close();
  // The file's own size leaves out what is still in the write-ahead log.
  const file = new DatabaseSync(join(folder, 'arcade.db'));
  const { size } = file.prepare('select page_count * page_size as size from pragma_page_count, pragma_page_size').get();
  file.close();
  rmSync(folder, { recursive: true });
  return Number(size);
}

/** Four people who each change keys about six times a second. */
function roundOfMelee(): Replay {
  const [match, random] = [new Match(melee, 'growth', {}), new Random('growth', 'keys')];
  const keys = Array.from({ length: melee.seats }, () => 0);
  match.play(...keys.map((_, seat) => (seat < 4 ? (melee.sharing?.sit?.('player') ?? 0) : 0)));
  do {
    for (let seat = 0; seat < 4; seat++) if (random.below(10) === 0) keys[seat] = random.below(16);
  } while (match.play(...keys));
  return replayOf(match);
}

const empty = await bytesAfter(0, async () => {});
const samples = [
  ['Clowder', await herded('clowder', 'growth'), 200],
  ['Arcade', flown('growth', { carefulTicks: 3600 }), 50],
  ['Melee', roundOfMelee(), 6],
] as const;
for (const [name, replay, count] of samples) {
  const bytes = await bytesAfter(count, (storage, index) => {
    if (replay.game !== melee.id) return storage.record(playerNumber(index % 20), `${index}`, replay);
    const sitters = [0, 1, 2, 3].map((seat) => ({
      seat,
      since: 0,
      player: playerNumber(seat),
      name,
      kind: 'person' as const,
    }));
    return storage.recordShared({ id: `${index}`, replay, isPublic: true, sitters });
  });
  console.log(`${name}, ${replay.steps} steps: ${((bytes - empty) / count / 1000).toFixed(1)} KB a game`);
}
