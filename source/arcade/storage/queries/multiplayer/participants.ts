import type { SeatResult } from '../../../../kit/rules/rules.js';
import type { Schema } from '../../database/schema.js';
import { cleanName } from '../../name.js';
import type { Participant, SeatTaker } from '../../storage.js';

export type SitterRow = Schema['sitters'];

/** Joins what the log proves of each sitter to who the caller says it was. One of whom nothing is said is a guest. */
export function sittersOf(match: string, results: readonly SeatResult[], takers: readonly SeatTaker[]): SitterRow[] {
  return results.map(({ seat, since, sitter, score, place, won, left }) => {
    const taker = sitter === 'player' ? takers.find((each) => each.seat === seat && each.since === since) : undefined;
    return {
      match,
      seat,
      since,
      player: taker?.player ?? null,
      name: cleanName(taker?.name ?? '') || null,
      kind: sitter === 'player' ? (taker?.kind ?? 'person') : sitter,
      score,
      place,
      won: Number(won),
      left: Number(left),
      rating_before: null,
      rating_after: null,
    };
  });
}

export function participantOf(sitter: SitterRow): Participant {
  const { seat, since, player, name, kind, score, place, rating_before: before, rating_after: after } = sitter;
  const rating = before === null || after === null ? null : { before, after };
  return { seat, since, player, name, kind, score, place, won: sitter.won === 1, left: sitter.left === 1, rating };
}

/** Each known person once, in the seat that they took last. */
export function peopleAmong(sitters: readonly SitterRow[]): Map<string, SitterRow> {
  const lastToCome = [...sitters].sort((a, b) => a.since - b.since || b.seat - a.seat);
  return new Map(lastToCome.flatMap((each) => (each.kind === 'person' && each.player ? [[each.player, each]] : [])));
}
