import type { Db, Schema } from '../../database/schema.js';
import { hasKey } from '../../storage.js';
import type { SitterRow } from './participants.js';

type Key = Pick<Schema['ratings'], 'game' | 'league' | 'player' | 'program'>;

type Change = Pick<SitterRow, 'rating_before' | 'rating_after'>;

interface RatedPlayer {
  readonly key: Key;
  readonly sitters: SitterRow[];
}

/**
 * Moves ratings by a public round of rivals, and answers with each sitter's change. The caller has locked them.
 * Each is measured only against other keys in the same league, so nobody else's place can raise a rating.
 */
export async function rate(db: Db, game: string, sitters: readonly SitterRow[]): Promise<Map<SitterRow, Change>> {
  // openskill's tables of constants are no part of a solo game's start.
  const { NEWCOMER, shownRating, skillAfter } = await import('./skill.js');
  const field = [];
  for (const entrant of playersAmong(game, sitters)) {
    const stored = await db
      .selectFrom('ratings')
      .selectAll()
      .where(({ and }) => and(entrant.key))
      .executeTakeFirst();
    // By the worst of their seats, so that leaving and coming back wipes nothing out.
    const place = Math.max(...entrant.sitters.map((sitter) => sitter.place));
    const { mu, sigma } = stored ?? NEWCOMER;
    const isWalkover = !stored && entrant.sitters.every(({ left }) => left);
    field.push({ ...entrant, place, isWalkover, skill: { mu, sigma }, rounds: stored?.rounds ?? 0 });
  }

  const changes = new Map<SitterRow, Change>();
  for (const one of field) {
    const { key } = one;
    const rivals = field.filter((other) => other.key.league === key.league && other.key.player !== key.player);
    if (rivals.length === 0) continue;
    // Keys cost nothing, so a rated player gains nothing by new ones that come only to give up.
    const telling = rivals.filter((other) => one.rounds === 0 || !other.isWalkover || other.place <= one.place);
    const skill = telling.length > 0 ? skillAfter(one, telling) : one.skill;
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

function playersAmong(game: string, sitters: readonly SitterRow[]): RatedPlayer[] {
  const players = new Map<string, RatedPlayer>();
  for (const sitter of sitters) {
    const { player, kind, name } = sitter;
    if (!player || !hasKey(player)) continue;
    const [league, program] = kind === 'program' ? (['programs', name ?? 'bot'] as const) : (['people', ''] as const);
    const id = JSON.stringify([player, program]);
    const entrant = players.get(id) ?? { key: { game, league, player, program }, sitters: [] };
    entrant.sitters.push(sitter);
    players.set(id, entrant);
  }
  return [...players.values()];
}
