import { findRules } from '../../../kit/rules/replay/replay.js';
import type { Aid, Rules } from '../../../kit/rules/rules.js';
import { dayOfSeed } from '../../../kit/rules/seed.js';
import type { Db } from '../database/schema.js';
import type { Attempt, PlayerId } from '../storage.js';
import { type Context, digestOf } from './context.js';

/** The `spares` of an aid that counts against every attempt. */
const NO_MATCH = '';

export interface Deal {
  readonly player: PlayerId;
  readonly game: string;
  readonly deal: string;
}

/** What two games have in common when the moves that win one win the other. */
export function identifyDeal(player: PlayerId, game: Rules, seed: string, setup: unknown): Deal {
  const parts = game.answer?.question ? [game.answer.question(seed, setup)] : [seed, game.ranking.table(setup)];
  return { player, game: game.id, deal: digestOf(parts) };
}

function dealOfAttempt({ games }: Context, player: PlayerId, attempt: Attempt): Deal {
  const game = findRules(attempt, games);
  return identifyDeal(player, game, attempt.seed, game.parseSetup(attempt.setup));
}

export async function noteAid(context: Context, player: PlayerId, attempt: Attempt, aid: Aid): Promise<boolean> {
  // The answer to a move is shown after it is made, and a first attempt is no practice, so these two spare their match.
  // Once a second match has noted one, it spares neither: that match could be a rehearsal for the first.
  const spares = aid === 'retry' || aid === 'practice' ? attempt.id : NO_MATCH;
  await storeAid(context.db, dealOfAttempt(context, player, attempt), aid, spares);
  return true;
}

export function aidsOf(context: Context, player: PlayerId, attempt: Attempt): Promise<Aid[]> {
  return storedAids(context.db, dealOfAttempt(context, player, attempt), attempt);
}

export async function storeAid(db: Db, deal: Deal, aid: Aid, spares = NO_MATCH): Promise<void> {
  await db
    .insertInto('aids')
    .values({ ...deal, aid, spares })
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'game', 'deal', 'aid'])
        .doUpdateSet({ spares: NO_MATCH })
        .where('aids.spares', '!=', spares),
    )
    .execute();
}

export async function storedAids(db: Db, deal: Deal, { id, seed }: Pick<Attempt, 'id' | 'seed'>): Promise<Aid[]> {
  const rows = await db
    .selectFrom('aids')
    .select(['aid', 'spares'])
    .where(({ and }) => and({ ...deal }))
    .orderBy('aid')
    .execute();
  const aids = rows.filter(({ spares }) => spares === NO_MATCH || spares !== id).map(({ aid }) => aid);
  const { player, game } = deal;
  const done = db.selectFrom('dailies').select('seed');
  const isDone = dayOfSeed(seed) && (await done.where(({ and }) => and({ player, game, seed })).executeTakeFirst());
  return isDone ? [...new Set<Aid>([...aids, 'practice'])] : aids;
}
