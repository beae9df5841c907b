import { sql } from 'kysely';
import { postgresAt } from '../../source/arcade/storage/database/postgres.js';
import { sqliteIn } from '../../source/arcade/storage/database/sqlite.js';
import { isPostgres } from '../../source/arcade/storage/location.js';
import { findRules, verifyReplay } from '../../source/kit/rules/replay/replay.js';
import { makeReplay } from '../../source/kit/rules/replay/replay-file.js';

const MINUTES_APART = 15;

/**
 * Fills an empty database with `count` games in seconds, as if the players had taken turns to record the replays over
 * and over, a quarter of an hour apart, until `until`. The replays must be unaided wins or losses with a score.
 * The first player is "local", the others "player 1" and so on.
 */
export async function fillStorage(location, { games, replays, count, players = 1, until }) {
  const database = await (isPostgres(location) ? postgresAt : sqliteIn)(location);
  const { db, close } = await database.connect();
  const samples = replays.map((replay, sample) => {
    const game = findRules(replay, games);
    const { seed, steps, outcome } = replay;
    const merit = game.ranking.best === 'lowest' ? outcome.score : 0 - outcome.score;
    const setup = game.ranking.table(replay.setup);
    const file = makeReplay(replay);
    const { detail = '' } = verifyReplay(replay, games).store.getState().outcome;
    return {
      sample,
      detail,
      game: game.id,
      setup,
      seed,
      steps,
      won: Number(outcome.won),
      score: outcome.score,
      merit,
      file,
    };
  });
  const apart = MINUTES_APART * 60_000;
  const statements = `
    create temporary table filled as
      with recursive counter (n) as (select 0 union all select n + 1 from counter where n + 1 < ${count})
      select samples.*, 'game ' || n as id, n / ${players} + 1 as number,
        ${until} - (${count} - 1 - cast(n as bigint)) * ${apart} as at,
        case when n % ${players} = 0 then 'local' else 'player ' || (n % ${players}) end as player
      from counter join samples on sample = n % ${samples.length};
    insert into results (id, player, number, game, setup, day, seed, won, score, aids, steps, at, detail)
      select id, player, number, game, setup, '', seed, won, score, '', steps, at, detail from filled;
    insert into replays (result, replay) select id, file from filled;
    insert into ranks (player, game, setup, day, number, merit, result)
      select player, game, setup, '', number, merit, id from filled;
    insert into leaders (player, day, game, setup, merit, at, result, games)
      select player, '', game, setup, merit, at, id, games from (
        select player, game, setup, merit, at, id, count(*) over (partition by player, game, setup) as games,
          row_number() over (partition by player, game, setup order by merit, number) as place
        from filled) as placed where place = 1;
    insert into boards (day, game, setup, games) select '', game, setup, sum(games) from leaders group by game, setup;
    insert into progress (player, game, setup, merit) select player, game, setup, merit from leaders;
    insert into players (id, banned, games) select player, 0, sum(games) from leaders group by player;
    insert into play_days (player, day) select distinct player, at / 86400000 from filled;
    insert into careers (player, game, games, wins, streak, longest_streak)
      select player, game, sum(games), sum(wins), sum(case when losses = last then wins else 0 end), max(wins) from (
        select player, game, losses, count(*) as games, sum(won) as wins,
          max(losses) over (partition by player, game) as last
        from (select player, game, won, sum(1 - won) over (partition by player, game order by number) as losses
          from filled) as counted
        group by player, game, losses) as runs
      group by player, game`;
  try {
    await db.transaction().execute(async (transaction) => {
      await sql`create temporary table samples (sample integer primary key, game text, setup text, seed text,
        steps integer, won integer, score double precision, merit double precision, file text, detail text)`.execute(
        transaction,
      );
      for (const sample of samples) await transaction.insertInto('samples').values(sample).execute();
      for (const statement of statements.split(';')) await sql.raw(statement).execute(transaction);
    });
    // What its autovacuum would soon do by itself.
    if (isPostgres(location)) await sql`analyze`.execute(db);
  } finally {
    await close();
  }
}
