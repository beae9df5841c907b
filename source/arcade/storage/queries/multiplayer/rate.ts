import type { Db, Schema } from '../../database/schema.js';
import { hasKey } from '../../storage.js';
import type { Sitter } from './participants.js';

type Key = Pick<Schema['ratings'], 'game' | 'league' | 'player' | 'program'>;

type Change = Pick<Sitter, 'rating_before' | 'rating_after'>;

interface Entrant {
  readonly key: Key;
  readonly sitters: Sitter[];
}

/**
 * Moves ratings by a public round of rivals, and answers with each sitter's change. The caller has locked them.
 * Each is measured only against other keys in the same league, so nobody else's place can raise a rating.
 */
export async function rate(db: Db, game: string, sitters: readonly Sitter[]): Promise<Map<Sitter, Change>> {
  // openskill's tables of constants are no part of a solo game's start.
  const { NEWCOMER, shownRating, skillAfter } = await import('./skill.js');
  const field = [];
  for (const entrant of entrantsAmong(game, sitters)) {
    const stored = await db
      .selectFrom('ratings')
      .selectAll()
      .where(({ and }) => and(entrant.key))
      .executeTakeFirst();
    // By the worst of their seats, so that leaving and coming back wipes nothing out.
    const place = Math.max(...entrant.sitters.map((sitter) => sitter.place));
    const { mu, sigma } = stored ?? NEWCOMER;
    field.push({ ...entrant, place, skill: { mu, sigma }, rounds: stored?.rounds ?? 0 });
  }

  const changes = new Map<Sitter, Change>();
  for (const one of field) {
    const { key } = one;
    const rivals = field.filter((other) => other.key.league === key.league && other.key.player !== key.player);
    if (rivals.length === 0) continue;
    const skill = skillAfter(one, rivals);
    const rated = { ...skill, rating: shownRating(skill), rounds: one.rounds + 1 };
    await db
      .insertInto('ratings')
      .values({ ...key, ...rated })
      .onConflict((conflict) => conflict.columns(['game', 'league', 'player', 'program']).doUpdateSet(rated))
      .execute();
    const change = { rating_before: shownRating(one.skill), rating_after: rated.rating };
    for (const sitter of one.sitters) changes.set(sitter, change);
  }
  return changes;
}

function entrantsAmong(game: string, sitters: readonly Sitter[]): Entrant[] {
  const entrants = new Map<string, Entrant>();
  for (const sitter of sitters) {
    const { player, kind, name } = sitter;
    if (!player || !hasKey(player)) continue;
    const [league, program] = kind === 'program' ? (['programs', name ?? 'bot'] as const) : (['people', ''] as const);
    const id = JSON.stringify([player, program]);
    const entrant = entrants.get(id) ?? { key: { game, league, player, program }, sitters: [] };
    entrant.sitters.push(sitter);
    entrants.set(id, entrant);
  }
  return [...entrants.values()];
}
