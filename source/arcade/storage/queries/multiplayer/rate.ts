import { type Rules, ticksPerSecond } from '../../../../kit/rules/rules.js';
import type { Db, Schema } from '../../database/schema.js';
import { hasKey } from '../../storage.js';
import type { Sitter } from './participants.js';

/** Whoever took a seat with less than this left had no chance, and is not rated. */
const SHORTEST_STAY = { seconds: 15, turns: 4 };
/** A newcomer has 1,000, and a point of openskill's ordinal is worth 40. */
const SCALE = { target: 1000, alpha: 40 };

type Key = Pick<Schema['ratings'], 'game' | 'league' | 'player' | 'program'>;

interface Entrant {
  readonly key: Key;
  readonly sitters: Sitter[];
}

/**
 * Moves ratings by a public round of rivals, and answers the sitters with the changes. The caller has locked them.
 * Each is measured only against other keys in the same league, so nobody else's place can raise a rating.
 */
export async function rate(db: Db, game: Rules, steps: number, sitters: readonly Sitter[]): Promise<Sitter[]> {
  // Its tables of constants are no part of a solo game's start.
  const { ordinal, rate: skillsAfter, rating: newSkill } = await import('openskill');
  const field = [];
  for (const entrant of entrantsAmong(game, steps, sitters)) {
    const stored = await db
      .selectFrom('ratings')
      .selectAll()
      .where(({ and }) => and(entrant.key))
      .executeTakeFirst();
    // By the worst of their seats, so that leaving and coming back wipes nothing out.
    const place = Math.max(...entrant.sitters.map((sitter) => sitter.place));
    const { mu, sigma } = stored ?? newSkill();
    field.push({ ...entrant, place, skill: { mu, sigma }, rounds: stored?.rounds ?? 0 });
  }

  const changes = new Map<Sitter, Pick<Sitter, 'rating_before' | 'rating_after'>>();
  for (const one of field) {
    const { key } = one;
    const round = [one, ...field.filter((other) => other.key.league === key.league && other.key.player !== key.player)];
    if (round.length < 2) continue;
    const rank = round.map(({ place }) => place);
    const { mu, sigma } =
      skillsAfter(
        round.map(({ skill }) => [skill]),
        { rank, limitSigma: true },
      )[0]?.[0] ?? one.skill;
    const rated = { mu, sigma, rating: Math.round(ordinal({ mu, sigma }, SCALE)), rounds: one.rounds + 1 };
    await db
      .insertInto('ratings')
      .values({ ...key, ...rated })
      .onConflict((conflict) => conflict.columns(['game', 'league', 'player', 'program']).doUpdateSet(rated))
      .execute();
    const change = { rating_before: Math.round(ordinal(one.skill, SCALE)), rating_after: rated.rating };
    for (const sitter of one.sitters) changes.set(sitter, change);
  }
  return sitters.map((sitter) => ({ ...sitter, ...changes.get(sitter) }));
}

function entrantsAmong(game: Rules, steps: number, sitters: readonly Sitter[]): Entrant[] {
  const shortest = SHORTEST_STAY.seconds * ticksPerSecond(game) || SHORTEST_STAY.turns;
  const entrants = new Map<string, Entrant>();
  for (const sitter of sitters) {
    const { player, kind, name, since } = sitter;
    if (!player || !hasKey(player) || (since > 0 && steps - since < shortest)) continue;
    const [league, program] = kind === 'program' ? (['programs', name ?? 'bot'] as const) : (['people', ''] as const);
    const id = JSON.stringify([player, program]);
    const entrant = entrants.get(id) ?? { key: { game: game.id, league, player, program }, sitters: [] };
    entrant.sitters.push(sitter);
    entrants.set(id, entrant);
  }
  return [...entrants.values()];
}
