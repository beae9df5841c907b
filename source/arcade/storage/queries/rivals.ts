import type { Replay } from '../../../kit/rules/replay/replay.js';
import type { Aid } from '../../../kit/rules/rules.js';
import { dayOfSeed } from '../../../kit/rules/seed.js';
import { spreadOf } from '../../../kit/rules/spread.js';
import { ALL_TIME, type Db, type Schema } from '../database/schema.js';
import type { Dailies, DailyTable, Entry, PlayedDaily, PlayerId, TableKey } from '../storage.js';
import { byName, type Context, presenterOf } from './context.js';
import { entriesOf } from './entries.js';
import { tableOf } from './labels.js';
import { replay } from './replays.js';
import { bestOf, leadersOf, nearestAbove, place, ranksOf, storedKey, top } from './tables.js';

/** From each of the three parts of `toBeat`. */
const TARGETS = 10;
const MAX_PASSERS = 20;

export async function toBeat(context: Context, table: TableKey, player: PlayerId): Promise<Entry[]> {
  const { db } = context;
  const key = storedKey(table);
  const best = await bestOf(db, player, key);
  const leaders = leadersOf(db, key).select(['result', 'merit']).limit(TARGETS);
  const parts = [
    leaders.orderBy('merit').orderBy('at'),
    // A newcomer starts from the foot of the table.
    best ? nearestAbove(db, key, best).select(['result', 'merit']).limit(TARGETS) : leaders.orderBy('merit', 'desc'),
    ranksOf(db, player, key).select(['result', 'merit']).orderBy('merit').orderBy('number').limit(TARGETS),
  ];
  const rows = (await Promise.all(parts.map((part) => part.execute()))).flat();
  return entriesOf(
    context,
    rows.sort((a, b) => a.merit - b.merit),
  );
}

export async function bestReplay(context: Context, table: TableKey, player: PlayerId): Promise<Replay | null> {
  const best = await bestOf(context.db, player, storedKey(table));
  return best ? replay(context, best.result) : null;
}

export async function passedBy(context: Context, player: PlayerId): Promise<Entry[]> {
  const { db, at } = context;
  const since = await lastSeen(db, player);
  const bests = db
    .selectFrom('leaders')
    .selectAll()
    .where(({ and }) => and({ player, day: ALL_TIME }));
  const passers = [];
  for (const best of await bests.execute()) passers.push(...(await passersOf(db, best, Math.max(since, best.at))));
  await db.updateTable('players').set({ seen: at }).where('id', '=', player).execute();
  return entriesOf(context, passers.sort((a, b) => b.at - a.at).slice(0, MAX_PASSERS));
}

/** Before the first visit that was noted, the last game stands for it. */
async function lastSeen(db: Db, player: PlayerId): Promise<number> {
  const row = await db.selectFrom('players').select('seen').where('id', '=', player).executeTakeFirst();
  const games = db.selectFrom('results').select('at').where('player', '=', player).orderBy('number', 'desc').limit(1);
  return row?.seen ?? (await games.executeTakeFirst())?.at ?? 0;
}

/** Whoever was ahead already, and has only gone further, has passed nobody. */
function passersOf(db: Db, best: Schema['leaders'], since: number) {
  const { game, setup, day, merit } = best;
  return leadersOf(db, best)
    .select(['result', 'at'])
    .where('merit', '<', merit)
    .where('at', '>', since)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('ranks')
            .innerJoin('results', 'results.id', 'ranks.result')
            .select('ranks.result')
            .whereRef('ranks.player', '=', 'leaders.player')
            .where(({ and }) => and({ 'ranks.game': game, 'ranks.setup': setup, 'ranks.day': day }))
            .where('ranks.merit', '<=', merit)
            .where('results.at', '<=', since)
            .where(({ eb, or }) => or([eb('ranks.merit', '<', merit), eb('results.at', '<', best.at)])),
        ),
      ),
    )
    .orderBy('at', 'desc')
    .limit(MAX_PASSERS)
    .execute();
}

export async function dailies(context: Context, player: PlayerId): Promise<Dailies[]> {
  const rows = await context.db.selectFrom('dailies').selectAll().where('player', '=', player).execute();
  const games = [...new Set(rows.map(({ game }) => game))].sort(byName);
  return games.map((game) => {
    const played = rows
      .flatMap((row) => (row.game === game ? playedDaily(context, row) : []))
      .sort((a, b) => byName(b.day, a.day) || byName(a.seed, b.seed));
    return { game, played };
  });
}

export async function dailyTable(
  context: Context,
  start: Pick<Replay, 'game' | 'rules' | 'setup'>,
  day: string,
  player: PlayerId,
): Promise<DailyTable | null> {
  const table = { ...(await tableOf(context, start)), day };
  const { mode, scoreOfMerit } = presenterOf(context, table.game);
  const rows = await leadersOf(context.db, storedKey(table)).select('merit').execute();
  const scores = rows.map(({ merit }) => scoreOfMerit(merit).value);
  const [leader = null] = await top(context, table, 1);
  return mode ? { spread: spreadOf(scores, mode.ranking), leader, place: await place(context, table, player) } : null;
}

function playedDaily(
  context: Context,
  { game, seed, lowest, highest, won, on_day, aids }: Schema['dailies'],
): PlayedDaily[] {
  const { mode, score } = presenterOf(context, game);
  const day = dayOfSeed(seed);
  const best = score(mode?.ranking.best === 'lowest' ? lowest : highest);
  return day
    ? [{ seed, day, best, won: won === 1, onItsDay: on_day === 1, aids: aids.split(' ').filter(Boolean) as Aid[] }]
    : [];
}
