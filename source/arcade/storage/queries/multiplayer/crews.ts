import type { Db, Schema } from '../../database/schema.js';
import type { Crew, CrewTable, CrewTableKey, RecordedMatch } from '../../storage.js';
import { byName, type Context, countOf, digestOf, limitOf, presenterOf } from '../context.js';
import { named } from '../labels.js';
import type { SitterRow } from './participants.js';

type Row = Schema['crews'];

/** Keeps a crew's best. One with a program in it, or with nobody known, has no place among people. */
export async function addCrew(
  db: Db,
  played: Omit<Row, 'size' | 'roster'>,
  sitters: readonly SitterRow[],
): Promise<void> {
  if (sitters.some(({ kind }) => kind === 'program') || sitters.every(({ player }) => player === null)) return;
  const { match, merit, at } = played;
  await db
    .insertInto('crews')
    .values({ ...played, ...crewOf(sitters) })
    .onConflict((conflict) =>
      conflict
        .columns(['game', 'setup', 'size', 'roster'])
        .doUpdateSet({ match, merit, at })
        .where('crews.merit', '>', merit),
    )
    .execute();
}

export async function placeOfCrew(
  db: Db,
  { game, setup }: Schema['matches'],
  sitters: readonly SitterRow[],
): Promise<RecordedMatch['crew']> {
  const { size, roster } = crewOf(sitters);
  const table = unbanned(db).where(({ and }) => and({ game, setup, size }));
  const best = await table.selectAll().where('roster', '=', roster).executeTakeFirst();
  if (!best) return null;
  const ahead = table.where(({ eb, refTuple, tuple }) =>
    eb(refTuple('merit', 'at', 'roster'), '<', tuple(best.merit, best.at, roster)),
  );
  return { size, place: (await countOf(ahead)) + 1, of: await countOf(table) };
}

export async function crewTables(context: Context): Promise<CrewTable[]> {
  const rows = await unbanned(context.db)
    .select(({ fn }) => ['game', 'setup', 'size', fn.countAll().as('count')])
    .groupBy(['game', 'setup', 'size'])
    .execute();
  return (await named(context, rows))
    .map((row) => ({ ...row, ...presenterOf(context, row.game) }))
    .sort((a, b) => a.order - b.order || byName(a.tableName, b.tableName) || a.size - b.size)
    .map(({ game, setup, size, title, tableName, count }) => ({
      game,
      table: setup,
      size,
      title,
      tableName,
      crews: Number(count),
    }));
}

export async function crews(context: Context, { game, table, size }: CrewTableKey, count: number): Promise<Crew[]> {
  const { db } = context;
  const inTable = unbanned(db).where(({ and }) => and({ game, setup: table, size }));
  const rows = await inTable
    .selectAll()
    .orderBy('merit')
    .orderBy('at')
    .orderBy('roster')
    .limit(limitOf(count))
    .execute();
  if (rows.length === 0) return [];
  const sitters = await db
    .selectFrom('sitters')
    .leftJoin('players', 'players.id', 'sitters.player')
    .selectAll('sitters')
    .select('players.name as ownName')
    .where(
      'match',
      'in',
      rows.map(({ match }) => match),
    )
    .orderBy('seat')
    .orderBy('since')
    .execute();
  return rows.map(({ match, merit, at }) => ({
    id: match,
    // A player goes by their name of today, which may have been changed or removed.
    members: membersAmong(sitters.filter((sitter) => sitter.match === match)).map(
      ({ player, name, ownName, kind }) => ({
        player,
        name: player ? ownName : name,
        kind,
      }),
    ),
    score: presenterOf(context, game).scoreOfMerit(merit),
    at,
  }));
}

/** Each person once, and the built-in bots that did not give up their seats to anyone. */
function membersAmong<Each extends SitterRow>(sitters: readonly Each[]): Each[] {
  return sitters.filter((one) => {
    const later = sitters.filter(({ since, seat }) => since > one.since || (since === one.since && seat > one.seat));
    if (one.kind !== 'person' && one.kind !== 'program') return !later.some(({ seat }) => seat === one.seat);
    return !later.some(({ player, name }) => (one.player ? player === one.player : name !== null && name === one.name));
  });
}

function crewOf(sitters: readonly SitterRow[]): Pick<Row, 'size' | 'roster'> {
  const members = membersAmong(sitters).map(({ player, kind }) => `${kind} ${player}`);
  return { size: new Set(sitters.map(({ seat }) => seat)).size, roster: digestOf(members.sort()) };
}

function unbanned(db: Db) {
  const banned = db.selectFrom('players').select('id').where('banned', '=', 1);
  return db
    .selectFrom('crews')
    .where('match', 'not in', db.selectFrom('sitters').select('match').where('player', 'in', banned));
}
