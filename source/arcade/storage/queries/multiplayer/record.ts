import { Refusal } from '../../../../kit/rules/refusal.js';
import { replayOf } from '../../../../kit/rules/replay/replay.js';
import { makeReplay } from '../../../../kit/rules/replay/replay-file.js';
import { ALL_TIME, type Db } from '../../database/schema.js';
import { GUEST, type RecordedMatch, type SeatTaker, type SharedMatch } from '../../storage.js';
import { followPairing } from '../browsers.js';
import { type Context, digestOf, meritOf, presenterOf } from '../context.js';
import { claimTable } from '../labels.js';
import { type Finished, playAgain } from '../play-again.js';
import { addResult, lockPlayers, type OwnGame, shownSeed } from '../results.js';
import { addCrew, placeOfCrew } from './crews.js';
import { participantOf, peopleAmong, type SitterRow, sittersOf } from './participants.js';
import { rate } from './rate.js';
import { hadContest, whoTookPart } from './took-part.js';

export async function recordShared(context: Context, shared: SharedMatch): Promise<RecordedMatch> {
  const { db, games } = context;
  const id = digestOf(['shared', shared.id, shared.replay.game, shared.replay.seed]);
  const stored = db.selectFrom('matches').selectAll().where('id', '=', id);
  if (!(await stored.executeTakeFirst()))
    await store(context, await playAgain(shared.replay, games), { ...shared, id });
  const sitters = db.selectFrom('sitters').selectAll().where('match', '=', id);
  const rows = await sitters.orderBy('place').orderBy('seat').orderBy('since').execute();
  const match = await stored.executeTakeFirstOrThrow();
  const isCrew = presenterOf(context, match.game).mode?.sharing?.sides === 'crew';
  const couldRate = match.public === 1 && match.cut_short === 0 && !isCrew;
  const resultIds = Object.fromEntries([...peopleAmong(rows).keys()].map((player) => [player, resultId(id, player)]));
  return { id, resultIds, participants: rows.map(participantOf), couldRate, crew: await placeOfCrew(db, match, rows) };
}

/** Stores a match from one terminal, where only the first to sit is known. Answers the id of their result. */
export async function storeAsOwn(context: Context, finished: Finished, { player, id, dropSave }: OwnGame) {
  const { players } = finished.match.store.getState();
  const sitters = (finished.outcome.results ?? [])
    .filter(({ sitter }) => sitter === 'player')
    .sort((a, b) => a.since - b.since || a.seat - b.seat)
    .map(({ seat, since }, index): SeatTaker => {
      const name = players.find((each) => each.seat === seat && each.since === since)?.name ?? null;
      return { seat, since, player: index === 0 ? player : null, name, kind: 'person' };
    });
  // A guest's own games are in a database that lasts for the visit, so here the guest is a player like any other.
  await store(context, finished, { id, isPublic: false, sitters, keepsGuests: true, alsoDo: dropSave });
  return resultId(id, player);
}

interface Told extends Omit<SharedMatch, 'replay'> {
  readonly keepsGuests?: boolean;
  alsoDo?(transaction: Db): Promise<unknown>;
}

const resultId = (match: string, player: string) => digestOf([match, player]);

async function store(context: Context, { match, outcome, detail }: Finished, told: Told): Promise<void> {
  const { at } = context;
  const { id, isPublic, cutShort = false } = told;
  const { game } = match;
  if (!game.sharing || !outcome.results) throw new Refusal(`${game.title} is not a shared mode`);
  const isCrew = game.sharing.sides === 'crew';
  const replay = replayOf(match);
  const file = makeReplay(replay);
  const table = { game: game.id, setup: await claimTable(context, game, match.setup) };
  const takers: SeatTaker[] = [];
  for (const { player, ...taker } of told.sitters) {
    const isKept = player !== null && (told.keepsGuests || !player.startsWith(GUEST));
    takers.push({ ...taker, player: isKept ? await followPairing(context.db, player) : null });
  }
  const sitters = sittersOf(id, outcome.results, takers);
  const asTold = (sitter: SitterRow) =>
    told.sitters.find(({ seat, since }) => seat === sitter.seat && since === sitter.since);
  const tookPart = whoTookPart(game, replay.log, sitters).filter((sitter) => !asTold(sitter)?.isExcused);
  // A browser that is paired in mid-round had no rating at stake, and could choose to pair only when it is winning.
  const atStake = tookPart.filter((sitter) => asTold(sitter)?.player === sitter.player);
  const places = Math.max(new Set(sitters.map(({ seat }) => seat)).size, ...sitters.map(({ place }) => place));
  const common = { ...table, day: ALL_TIME, seed: shownSeed(match.seed), aids: replay.aids.join(' '), at, detail };

  await context.db.transaction().execute(async (db) => {
    await lockPlayers(
      db,
      sitters.flatMap(({ player }) => player ?? []),
    );
    await told.alsoDo?.(db);
    const isNew = await db
      .insertInto('matches')
      .values({ id, ...table, public: Number(isPublic), cut_short: Number(cutShort), at })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!isNew) return;
    await db.insertInto('replays').values({ result: id, replay: file }).execute();
    const isRated = isPublic && !isCrew && !cutShort;
    const changes = isRated ? await rate(db, game.id, atStake) : null;
    for (const sitter of sitters) {
      await db
        .insertInto('sitters')
        .values({ ...sitter, ...changes?.get(sitter) })
        .execute();
    }
    for (const [player, sitter] of peopleAmong(sitters)) {
      const { score, place, won } = sitter;
      const counts = !cutShort && (isCrew || hadContest(sitter, tookPart));
      const ending = { score: isCrew ? outcome.score : score, won: counts ? won : 0, place: counts ? place : null };
      const result = { ...common, ...ending, id: resultId(id, player), player, steps: replay.steps, match: id, places };
      await addResult(db, result, null);
    }
    if (isCrew && outcome.score !== null && replay.aids.length === 0) {
      await addCrew(db, { ...table, match: id, merit: meritOf(game, outcome.score), at }, sitters);
    }
  });
}
