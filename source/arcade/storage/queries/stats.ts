import { DAY_MS } from '../../../kit/rules/seed.js';
import { ALL_TIME } from '../database/schema.js';
import type { Best, GameStats, PlayerId, Stats, Streak, TableKey } from '../storage.js';
import { byName, type Context, limitOf, presenterOf } from './context.js';
import { named } from './labels.js';
import { ranksOf, storedKey } from './tables.js';

export async function bests(context: Context, player: PlayerId, game: string): Promise<Best[]> {
  const { scoreOfMerit } = presenterOf(context, game);
  const rows = await context.db
    .selectFrom('progress')
    .leftJoin('leaders', (join) =>
      join
        .onRef('leaders.player', '=', 'progress.player')
        .on('leaders.day', '=', ALL_TIME)
        .onRef('leaders.game', '=', 'progress.game')
        .onRef('leaders.setup', '=', 'progress.setup'),
    )
    .select(['progress.game', 'progress.setup', 'progress.merit', 'leaders.merit as unaided'])
    .where('progress.player', '=', player)
    .where('progress.game', '=', game)
    .execute();
  return (await named(context, rows))
    .sort((a, b) => byName(a.tableName, b.tableName))
    .map(({ setup, tableName, merit, unaided }) => ({
      table: setup,
      tableName,
      score: scoreOfMerit(merit),
      unaided: unaided === null ? null : scoreOfMerit(unaided),
    }));
}

export async function history(context: Context, player: PlayerId, table: TableKey, count: number): Promise<number[]> {
  const { scoreOfMerit } = presenterOf(context, table.game);
  const ranks = ranksOf(context.db, player, storedKey(table));
  const rows = await ranks.select('merit').orderBy('number', 'desc').limit(limitOf(count)).execute();
  return rows.reverse().map(({ merit }) => scoreOfMerit(merit).value);
}

export async function stats(context: Context, player: PlayerId): Promise<Stats> {
  const { db, now } = context;
  const careers = await db.selectFrom('careers').selectAll().where('player', '=', player).execute();
  const days = await db.selectFrom('play_days').select('day').where('player', '=', player).orderBy('day').execute();
  const inOrder = careers
    .map((career) => ({ ...career, ...presenterOf(context, career.game) }))
    .sort((a, b) => a.order - b.order);
  const byGame: GameStats[] = [];
  for (const { game, title, games, wins, aided_wins: aidedWins, streak, longest_streak } of inOrder) {
    const winStreak = { current: streak, longest: longest_streak };
    byGame.push({ game, title, games, wins, aidedWins, winStreak, bests: await bests(context, player, game) });
  }
  return {
    games: careers.reduce((sum, { games }) => sum + games, 0),
    wins: careers.reduce((sum, { wins }) => sum + wins, 0),
    dayStreak: dayStreak(days, Math.floor(now / DAY_MS)),
    byGame,
  };
}

/** `days` are in order, and counted from 1970. */
function dayStreak(days: readonly { day: number }[], today: number): Streak {
  let last = Number.NEGATIVE_INFINITY;
  let run = 0;
  let longest = 0;
  for (const { day } of days) {
    run = day === last + 1 ? run + 1 : 1;
    longest = Math.max(longest, run);
    last = day;
  }
  return { current: last >= today - 1 ? run : 0, longest };
}
