import { createHash } from 'node:crypto';
import type { Game } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import { playThrough } from '../../core/play-through.js';
import { printable } from '../../core/printable.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { matchAtStart, type Replay, replayOf } from '../../core/replay.js';
import { makeReplay } from '../../core/replay-file.js';
import { dayAt, dayOfSeed } from '../../core/seed.js';
import { ALL_TIME, type Db, type Schema } from '../database/schema.js';
import type { Placing, PlayerId, Recorded } from '../storage.js';
import { type Context, meritOf } from './context.js';
import { discard } from './saves.js';
import { summarise } from './summarise.js';
import { entries, entryOf, place, ranksOf } from './tables.js';

/** A challenge begun before midnight may be finished this long after it. */
const DAILY_GRACE_MS = 3 * 60 * 60 * 1000;
const LONGEST_SHOWN_SEED = 64;

type Result = Omit<Schema['results'], 'number'>;

export async function record(context: Context, player: PlayerId, id: string, claimed: Replay): Promise<Recorded> {
  const { db, at } = context;
  const match = await playAgain(claimed, context.games);
  const { game, seed, setup } = match;
  const shown = { game: game.id, setup: game.ranking.table(setup), seed: printable(seed, LONGEST_SHOWN_SEED) };
  if (await wasCoached(db, { player, ...shown })) match.noteAid('coach');
  const replay = replayOf(match);
  if (!replay.outcome) throw new Refusal('a game that is not over has no result');
  const { won, score } = replay.outcome;
  const result: Result = {
    id: resultId(player, id, replay),
    player,
    ...shown,
    day: challengeDay(seed, at) ?? ALL_TIME,
    won: Number(won),
    score,
    aids: replay.aids.join(' '),
    steps: replay.steps,
    at,
  };
  const file = makeReplay(replay);
  await db.transaction().execute(async (transaction) => {
    await store(transaction, result, file, score === null ? null : meritOf(game, score));
    await discard({ ...context, db: transaction }, player, id);
  });

  const stored = await entries(db).where('results.id', '=', result.id).executeTakeFirstOrThrow();
  const merit = stored.score === null || stored.aids ? null : meritOf(game, stored.score);
  const allTime = merit === null ? null : await placing(db, { ...stored, day: ALL_TIME }, merit);
  const daily = merit === null || stored.day === ALL_TIME ? null : await placing(db, stored, merit);
  return { entry: entryOf(context, stored), allTime, daily, newBest: allTime?.own === 1 };
}

async function playAgain(replay: Replay, games: readonly Game[]): Promise<Match> {
  try {
    const match = matchAtStart(replay, games);
    await playThrough(match, replay);
    return match;
  } catch (thrown) {
    // Even a bug in an engine is the trouble of this one game, and not of the database.
    throw new Refusal(messageOf(thrown));
  }
}

/** Whoever has seen the coach play a seed could type its moves again. */
async function wasCoached(db: Db, same: Pick<Result, 'player' | 'game' | 'setup' | 'seed'>): Promise<boolean> {
  const earlier = db
    .selectFrom('results')
    .select('id')
    .where((where) => where.and(same));
  return Boolean(await earlier.where('aids', 'like', '%coach%').limit(1).executeTakeFirst());
}

/** The commands count too: two terminals that go on from one save share its id, but each has its own result. */
function resultId(player: PlayerId, id: string, { game, seed, log }: Replay): string {
  const hash = createHash('sha256').update(JSON.stringify([player, id, game, seed]));
  return hash.update(log).digest('hex').slice(0, 24);
}

function challengeDay(seed: string, at: number): string | null {
  const day = dayOfSeed(seed);
  return day === dayAt(at) || day === dayAt(at - DAILY_GRACE_MS) ? day : null;
}

async function store(db: Db, result: Result, replay: string, merit: number | null): Promise<void> {
  // Writing the player's row first locks it, so that the player's results go in one at a time.
  const { games } = await db
    .insertInto('players')
    .values({ id: result.player, banned: 0, games: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ id: result.player }))
    .returning('games')
    .executeTakeFirstOrThrow();
  if (await db.selectFrom('results').select('id').where('id', '=', result.id).executeTakeFirst()) return;
  const numbered = { ...result, number: games + 1 };
  await db.updateTable('players').set({ games: numbered.number }).where('id', '=', result.player).execute();
  await db.insertInto('results').values(numbered).execute();
  await db.insertInto('replays').values({ result: result.id, replay }).execute();
  await summarise(db, numbered, merit);
}

async function placing(db: Db, result: Schema['results'], merit: number): Promise<Placing> {
  const { player, number } = result;
  const own = await ranksOf(db, player, result)
    .select(db.fn.countAll().as('ahead'))
    .where(({ eb, refTuple, tuple }) => eb(refTuple('merit', 'number'), '<', tuple(merit, number)))
    .executeTakeFirstOrThrow();
  const overall = await place({ db }, { game: result.game, table: result.setup, day: result.day }, player);
  return { own: Number(own.ahead) + 1, overall: overall ?? 1 };
}
