import { Unusable } from './database.js';
import { firstFormat } from './formats/first.js';
import { secondFormat } from './formats/second.js';
import { thirdFormat } from './formats/third.js';
import type { Db } from './schema.js';

/** Step N takes a database from version N to N + 1. Add to the end; never change one that has been released. */
const MIGRATIONS: readonly ((db: Db) => Promise<void>)[] = [firstFormat, secondFormat, thirdFormat];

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
