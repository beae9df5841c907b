import { sql } from 'kysely';
import type { Db } from '../schema.js';
import { createIndex, createTable, integer, text, wide } from './create.js';

/** Only adds, so a server of the first format that is still connected can go on writing. */
export async function secondFormat(db: Db): Promise<void> {
  const [player, game, setup, match] = [text, text, text, text] as const;

  await db.schema.alterTable('players').addColumn('seen', wide).execute();
  for (const [column, type] of Object.entries({ detail: text, match, place: integer, places: integer } as const)) {
    await db.schema.alterTable('results').addColumn(column, type).execute();
  }
  await createTable(db, 'labels', { game, setup }, { name: text, digest: text });

  await createTable(db, 'matches', { id: text }, { game, setup, public: integer, cut_short: integer, at: wide });
  await createTable(
    db,
    'sitters',
    { match, seat: integer, since: integer },
    { kind: text, score: wide, place: integer, won: integer, left: integer },
    { player, name: text, rating_before: integer, rating_after: integer },
  );
  await createTable(
    db,
    'ratings',
    { game, league: text, player, program: text },
    { mu: wide, sigma: wide, rating: integer, rounds: integer },
  );
  await createTable(db, 'crews', { game, setup, size: integer, roster: text }, { merit: wide, at: wide, match });
  await createIndex(db, 'sitters_by_player', 'sitters', ['player']);
  await createIndex(db, 'ratings_by_rating', 'ratings', ['game', 'league', 'rating']);
  await createIndex(db, 'crews_by_match', 'crews', ['match']);

  await createTable(db, 'browsers', { token: text }, { player, at: wide });
  await createTable(db, 'join_codes', { player }, { code: text, expires: wide });

  await createTable(
    db,
    'dailies',
    { player, game, seed: text },
    { lowest: wide, highest: wide, won: integer, on_day: integer },
  );
  await sql`insert into dailies (player, game, seed, lowest, highest, won, on_day)
    select player, game, seed, min(score), max(score), max(won), max(case when day = '' then 0 else 1 end)
    from results where seed like 'daily-____-__-__' and score is not null group by player, game, seed`.execute(db);
}
