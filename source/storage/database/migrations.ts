import type { ColumnDataType } from 'kysely';
import { Unusable } from './database.js';
import type { Db } from './schema.js';

/** Step N takes a database from version N to N + 1. Add to the end; never change one that has been released. */
const MIGRATIONS: readonly ((db: Db) => Promise<void>)[] = [firstFormat];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** Brings a database up to date in one transaction, which `lock` makes the only one of its kind. */
export async function migrate(db: Db, lock?: (transaction: Db) => Promise<unknown>): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await lock?.(transaction);
    await transaction.schema.createTable('schema_version').ifNotExists().addColumn('version', 'integer').execute();
    const found = await versionOf(transaction);
    if (found === SCHEMA_VERSION) return;
    for (const step of MIGRATIONS.slice(found)) await step(transaction);
    await transaction.deleteFrom('schema_version').execute();
    await transaction.insertInto('schema_version').values({ version: SCHEMA_VERSION }).execute();
  });
}

export async function versionOf(db: Db): Promise<number> {
  const { version = 0 } = (await db.selectFrom('schema_version').select('version').executeTakeFirst()) ?? {};
  if (version > SCHEMA_VERSION) throw new Unusable('is from a newer version of arcade-tui, and was left as it is');
  return version;
}

async function firstFormat(db: Db): Promise<void> {
  const [text, integer] = ['text', 'integer'] as const;
  // Exact for any whole number that JavaScript has, and unlike bigint it comes back from both drivers as a number.
  const wide = 'double precision';
  const [player, game, setup, day] = [text, text, text, text];

  await createTable(db, 'players', { id: text }, { banned: integer, games: integer }, { name: text, likeness: text });
  await createTable(db, 'removed_names', { likeness: text });
  await createTable(db, 'settings', { player, key: text }, { value: text });
  await createTable(db, 'saves', { player, id: text }, { game, at: wide, replay: text });
  await createTable(
    db,
    'results',
    { id: text },
    { player, number: integer, game, setup, day, seed: text, won: integer, aids: text, steps: integer, at: wide },
    { score: wide },
  );
  await createTable(db, 'replays', { result: text }, { replay: text });
  await createTable(db, 'ranks', { player, game, setup, day, number: integer }, { merit: wide, result: text });
  await createTable(
    db,
    'leaders',
    { player, day, game, setup },
    { merit: wide, at: wide, result: text, games: integer },
  );
  await createTable(db, 'boards', { day, game, setup }, { games: integer });
  await createTable(db, 'progress', { player, game, setup }, { merit: wide });
  await createTable(
    db,
    'careers',
    { player, game },
    { games: integer, wins: integer, streak: integer, longest_streak: integer },
  );
  await createTable(db, 'play_days', { player, day: integer });

  const index = (name: string, table: string, columns: string[]) =>
    db.schema.createIndex(name).on(table).columns(columns).execute();
  await index('players_by_standing', 'players', ['banned', 'id']);
  await index('results_by_player', 'results', ['player', 'number']);
  await index('results_by_seed', 'results', ['player', 'seed']);
  await index('ranks_by_merit', 'ranks', ['player', 'game', 'setup', 'day', 'merit', 'number']);
  await index('leaders_by_merit', 'leaders', ['day', 'game', 'setup', 'merit', 'at', 'player']);
}

type Columns = Readonly<Record<string, ColumnDataType>>;

async function createTable(db: Db, name: string, key: Columns, required: Columns = {}, optional: Columns = {}) {
  let table = db.schema.createTable<string>(name).addPrimaryKeyConstraint(`${name}_key`, Object.keys(key) as never[]);
  for (const [column, type] of Object.entries({ ...key, ...required })) {
    table = table.addColumn(column, type, (definition) => definition.notNull());
  }
  for (const [column, type] of Object.entries(optional)) table = table.addColumn(column, type);
  await table.execute();
}
