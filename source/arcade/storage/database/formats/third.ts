import { sql } from 'kysely';
import type { Db } from '../schema.js';
import { createIndex, createTable, integer, text, wide } from './create.js';

/** Only adds, so a server of the second format that is still connected can go on writing. */
export async function thirdFormat(db: Db): Promise<void> {
  const [player, game] = [text, text] as const;

  await createTable(db, 'aids', { player, game, deal: text, aid: text }, { spares: text });
  await createTable(db, 'witnessed', { player, id: text }, { since: wide, steps: integer, digest: text });

  await db.schema
    .alterTable('careers')
    .addColumn('aided_wins', integer, (column) => column.notNull().defaultTo(0))
    .execute();
  await sql`update careers set aided_wins = (select count(*) from results
    where results.player = careers.player and results.game = careers.game and won = 1 and aids != '')`.execute(db);

  await db.schema
    .alterTable('dailies')
    .addColumn('aids', text, (column) => column.notNull().defaultTo(''))
    .execute();

  await db.schema.alterTable('browsers').addColumn('own', text).execute();
  await db.schema.alterTable('browsers').addColumn('since', wide).execute();
  await createIndex(db, 'browsers_by_own', 'browsers', ['own']);
  await createIndex(db, 'browsers_by_player', 'browsers', ['player']);
}
