import { Refusal } from '../../../kit/rules/refusal.js';
import { findRules, type Replay } from '../../../kit/rules/replay/replay.js';
import { parseReplay } from '../../../kit/rules/replay/replay-file.js';
import { type Rules, ticksPerSecond } from '../../../kit/rules/rules.js';
import { finish } from '../../../kit/rules/work.js';
import type { Schema } from '../database/schema.js';
import type { PlayerId } from '../storage.js';
import { type Context, digestOf } from './context.js';

// A game on a player's device ranks only if the server saw it start, and every log of it since has extended the last
// and has taken no less time than it needs.

/** The start may be heard of late, after a stall. For a short game the allowance is half of its length. */
const LATE_START_MS = 10_000;
/** For a device whose clock runs fast. */
const DRIFT = 0.01;
/** Of one player. An older game loses nothing, as its save vouches for it. */
const GAMES_WITNESSED = 20;

type Seen = Pick<Schema['witnessed'], 'since' | 'steps' | 'digest'>;

/** How a log stands to what the server has seen of its game. */
export type Verdict = 'sound' | 'behind' | 'unseen';

function digestTo(steps: number, { seed, setup, log }: Replay, game: Rules): string {
  return digestOf([game.id, game.rules, seed, game.parseSetup(setup)], log.subarray(0, steps * game.seats));
}

const lengthMs = (steps: number, game: Rules) => (game.pace.by === 'tick' ? (steps * 1000) / ticksPerSecond(game) : 0);

/** Notes that a game on a device has started, or else how far it has come. */
export async function witness(context: Context, player: PlayerId, id: string, replay: Replay): Promise<boolean> {
  if (replay.steps > 0) return (await judge(context, player, id, replay)) === 'sound';
  const { db, at, games } = context;
  const start = { player, id, since: at, steps: 0, digest: digestTo(0, replay, findRules(replay, games)) };
  await db
    .insertInto('witnessed')
    .values(start)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const latest = db.selectFrom('witnessed').select('id').where('player', '=', player).orderBy('since', 'desc');
  await db
    .deleteFrom('witnessed')
    .where('player', '=', player)
    .where('id', 'not in', latest.limit(GAMES_WITNESSED))
    .execute();
  return true;
}

/** Judges a log that a device has sent. A sound one becomes what the next has to extend. */
export async function judge(context: Context, player: PlayerId, id: string, replay: Replay): Promise<Verdict> {
  const { db, at, games } = context;
  const game = findRules(replay, games);
  const row = db.selectFrom('witnessed').selectAll().where('player', '=', player).where('id', '=', id);
  const seen = (await row.executeTakeFirst()) ?? (await seenInSave(context, player, id));
  if (!seen) return 'unseen';
  if (replay.steps < seen.steps) return 'behind';
  const needsMs = lengthMs(replay.steps, game) * (1 - DRIFT);
  const isTooFast = needsMs > 0 && at - seen.since < needsMs - Math.min(LATE_START_MS, needsMs / 2);
  if (isTooFast || digestTo(seen.steps, replay, game) !== seen.digest) return 'unseen';
  const reached = { steps: replay.steps, digest: digestTo(replay.steps, replay, game) };
  await db
    .insertInto('witnessed')
    .values({ player, id, since: seen.since, ...reached })
    .onConflict((conflict) => conflict.columns(['player', 'id']).doUpdateSet(reached))
    .execute();
  return 'sound';
}

/** The replay, marked unless it is sound. */
export function marked(replay: Replay, verdict: Verdict): Replay {
  return verdict === 'sound' ? replay : { ...replay, aids: [...new Set([...replay.aids, 'unseen' as const])] };
}

/** A save without the mark was played on the server, or was judged when it came. */
async function seenInSave({ db, games }: Context, player: PlayerId, id: string): Promise<Seen | null> {
  const saves = db.selectFrom('saves').selectAll().where('player', '=', player);
  const row = await saves.where('id', '=', id).executeTakeFirst();
  try {
    const saved = row && parseReplay(row.replay);
    if (!saved || saved.aids.includes('unseen')) return null;
    const game = findRules(saved, games);
    // As the device deals it, where an older version left that out.
    const setup = game.deal ? finish(game.deal(saved.seed, game.parseSetup(saved.setup))) : saved.setup;
    const { steps } = saved;
    return { since: row.at - lengthMs(steps, game), steps, digest: digestTo(steps, { ...saved, setup }, game) };
  } catch (thrown) {
    if (thrown instanceof Refusal) return null;
    throw thrown;
  }
}
