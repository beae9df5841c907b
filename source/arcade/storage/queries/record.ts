import type { Match } from '../../../kit/rules/match.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { type Replay, replayOf } from '../../../kit/rules/replay/replay.js';
import { makeReplay } from '../../../kit/rules/replay/replay-file.js';
import { dayAt, parseDailySeed } from '../../../kit/rules/seed.js';
import { ALL_TIME, type Db, type Result } from '../database/schema.js';
import type { Placing, PlayerId, Recorded } from '../storage.js';
import { identifyDeal, storeAid, storedAids } from './aids.js';
import { type Context, countOf, digestOf, meritOf } from './context.js';
import { entriesOf } from './entries.js';
import { claimTable } from './labels.js';
import { storeAsOwn } from './multiplayer/record.js';
import { type Finished, playAgain } from './play-again.js';
import { addResult, lockPlayers, type NewResult, type OwnGame, shownSeed } from './results.js';
import { discard } from './saves.js';
import { bestOf, leadersAbove, leadersOf, nearestAbove, ranksOf } from './tables.js';
import { judge } from './witness.js';

/** A challenge begun before midnight may be finished this long after it. */
const DAILY_GRACE_MS = 3 * 60 * 60 * 1000;

export async function record(
  context: Context,
  player: PlayerId,
  id: string,
  claimed: Replay,
  source?: 'device',
): Promise<Recorded> {
  const finished = await playAgain(claimed, context.games);
  // A game among built-in bots has no rank to protect.
  if (source && !finished.match.game.sharing && (await judge(context, player, id, claimed)) !== 'sound')
    finished.match.noteAid('unseen');
  const { game, seed, log } = finished.match;
  // The commands count too: two terminals that go on from one save share its id, but each has its own result.
  const unique = digestOf([player, id, game.id, seed], log);
  const dropSave = (db: Db) => discard({ ...context, db }, player, id);
  const result = await (game.sharing ? storeAsOwn : store)(context, finished, {
    player,
    id: unique,
    matchId: id,
    dropSave,
  });

  const [entry] = await entriesOf(context, [{ result }]);
  if (!entry) throw new Refusal('the player had no seat in that match');
  if (!entry.score || entry.aids.length > 0 || entry.shared)
    return { entry, allTime: null, daily: null, newBest: false };
  const stored = await context.db.selectFrom('results').selectAll().where('id', '=', result).executeTakeFirstOrThrow();
  const merit = meritOf(game, entry.score.value);
  const allTime = await placing(context, { ...stored, day: ALL_TIME }, merit);
  const daily = stored.day === ALL_TIME ? null : await placing(context, stored, merit);
  return { entry, allTime, daily, newBest: allTime.own === 1, perfect: game.ranking.perfect };
}

async function store(context: Context, { match, outcome, detail }: Finished, own: OwnGame) {
  const { player, id, matchId, dropSave } = own;
  const { db, at } = context;
  const { game, seed, setup } = match;
  // A device may have made up the setup's name.
  const table = await claimTable(context, game, setup, !match.store.getState().aids.includes('unseen'));
  const shown = { player, game: game.id, setup: table, seed: shownSeed(seed) };
  const deal = identifyDeal(player, game, seed, setup);
  for (const aid of await storedAids(db, deal, { id: matchId, seed })) match.noteAid(aid);
  if (await wasCoached(db, shown)) match.noteAid('coach');
  const replay = replayOf(match);
  const { won, score } = outcome;
  const result: NewResult = {
    ...shown,
    id,
    day: challengeDay(match, at) ?? ALL_TIME,
    won: Number(won),
    score,
    aids: replay.aids.join(' '),
    steps: replay.steps,
    at,
    detail,
    match: null,
    place: null,
    places: null,
  };
  const file = makeReplay(replay);
  await db.transaction().execute(async (transaction) => {
    await lockPlayers(transaction, [player]);
    await dropSave(transaction);
    if (await transaction.selectFrom('results').select('id').where('id', '=', id).executeTakeFirst()) return;
    await addResult(transaction, result, score === null ? null : meritOf(game, score));
    await transaction.insertInto('replays').values({ result: id, replay: file }).execute();
    if (game.answer?.isShown(match.store.getState().snapshot)) await storeAid(transaction, deal, 'retry');
  });
  return id;
}

/** Before database 3 had `aids`, a finished game was the only trace of the coach. */
async function wasCoached(db: Db, same: Pick<Result, 'player' | 'game' | 'setup' | 'seed'>): Promise<boolean> {
  const earlier = db
    .selectFrom('results')
    .select('id')
    .where((where) => where.and(same));
  return Boolean(await earlier.where('aids', 'like', '%coach%').limit(1).executeTakeFirst());
}

/** A table has one seed a day. If any suffix would do, a player could look for a lucky one. */
function challengeDay({ game, seed, setup }: Match, at: number): string | null {
  const daily = parseDailySeed(seed);
  if (!daily || daily.suffix !== (game.ranking.dailySuffix?.(setup) ?? '')) return null;
  return daily.day === dayAt(at) || daily.day === dayAt(at - DAILY_GRACE_MS) ? daily.day : null;
}

async function placing(context: Context, result: Result, merit: number): Promise<Placing> {
  const { db } = context;
  const own = ranksOf(db, result.player, result);
  const ahead = own.where(({ eb, refTuple, tuple }) =>
    eb(refTuple('merit', 'number'), '<', tuple(merit, result.number)),
  );
  const nearest = ahead.select('result').orderBy('merit', 'desc').orderBy('number', 'desc').limit(1);
  const best = await bestOf(db, result.player, result);
  const rival = best ? await nearestAbove(db, result, best).select('result').limit(1).execute() : [];
  return {
    own: (await countOf(ahead)) + 1,
    overall: best ? (await countOf(leadersAbove(db, result, best))) + 1 : 1,
    games: await countOf(own),
    players: (await countOf(leadersOf(db, result).where('player', '!=', result.player))) + 1,
    ownAbove: (await entriesOf(context, await nearest.execute()))[0] ?? null,
    above: (await entriesOf(context, rival))[0] ?? null,
  };
}
