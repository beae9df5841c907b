import { IN_MEMORY } from '../../source/arcade/storage/location.js';
import { QueryRunner } from '../../source/arcade/storage/query-runner.js';
import { storageOver } from '../../source/arcade/storage/storage-over.js';

/** A storage whose database is away for as long as `database.isAway` is set. */
export function flakyStorage(games, clock, { location = IN_MEMORY, journal = undefined } = {}) {
  const runner = new QueryRunner(location, games);
  const database = { isAway: false };
  const send = async (request) =>
    database.isAway ? { fault: { kind: 'away', cause: 'it is stopped' } } : runner.send(request);
  return { database, storage: storageOver({ send, close: () => runner.close() }, clock, journal) };
}
