import type { Rules } from '../../../kit/rules/rules.js';
import type { GameResult } from '../series.js';
import type { Played } from './tournament.js';

/** Where an entrant stands among the others. */
export interface Standing {
  /** From 1. Equals share a rank. */
  readonly rank: number;
  /** The share of its rivals that it beat, from 0 to 1, over all its games. A tie counts as half. */
  readonly beat: number;
  /** Where `beat` would settle after many more games, with 95% confidence. */
  readonly range: readonly [number, number];
  /** The entrants whose ranges overlap its own, best first. */
  readonly tooCloseTo: readonly number[];
}

const Z_95 = 1.96;

/** Orders results from best to worst. A forfeit is worst of all, and a game with no score is next. */
export function compareResults({ sharing, ranking }: Rules, a: GameResult, b: GameResult): number {
  if (a.fault || b.fault) return Number(Boolean(a.fault)) - Number(Boolean(b.fault));
  if (sharing?.sides === 'rivals') return (a.place ?? 0) - (b.place ?? 0);
  if (a.score === null || b.score === null) return Number(a.score === null) - Number(b.score === null);
  return ranking.best === 'lowest' ? a.score - b.score : b.score - a.score;
}

/** The standing of each entrant that has played, best first. */
export function rank(games: readonly Played[], rules: Rules): Map<number, Standing> {
  const measured = [...sharesOf(games, rules)].map(([entrant, shares]) => ({ entrant, ...estimate(shares) }));
  measured.sort((a, b) => b.beat - a.beat || a.entrant - b.entrant);
  return new Map(
    measured.map(({ entrant, beat, range }) => {
      const close = measured.filter(
        (other) => other.entrant !== entrant && other.range[0] <= range[1] && range[0] <= other.range[1],
      );
      const place = measured.findIndex((other) => other.beat === beat) + 1;
      return [entrant, { rank: place, beat, range, tooCloseTo: close.map((other) => other.entrant) }];
    }),
  );
}

/**
 * For each entrant, the share of its rivals that it beat in each game. Where seats compete, the rivals are those in the
 * same game. Otherwise they are all who played in that round.
 */
function sharesOf(games: readonly Played[], rules: Rules): Map<number, number[]> {
  const fields = new Map<number, { entrant: number; result: GameResult }[]>();
  for (const [at, { round, table, results }] of games.entries()) {
    const key = rules.sharing?.sides === 'rivals' ? at : round;
    const entries = results.map((result, seat) => ({ entrant: table[seat] ?? 0, result }));
    fields.set(key, [...(fields.get(key) ?? []), ...entries]);
  }
  const shares = new Map<number, number[]>();
  for (const field of fields.values()) {
    for (const { entrant, result } of field) {
      const own = shares.get(entrant) ?? [];
      shares.set(entrant, own);
      const rivals = field.filter((other) => other.entrant !== entrant);
      const points = rivals.map((other) => (1 + Math.sign(compareResults(rules, other.result, result))) / 2);
      if (result.fault) own.push(0);
      else if (rivals.length > 0) own.push(mean(points));
    }
  }
  return shares;
}

/** Agresti and Coull's interval: two wins and two losses are added, so that a few lucky games prove nothing. */
function estimate(shares: readonly number[]): Pick<Standing, 'beat' | 'range'> {
  const padded = [...shares, 0, 0, 1, 1];
  const centre = mean(padded);
  const margin = Z_95 * Math.sqrt(mean(padded.map((share) => (share - centre) ** 2)) / padded.length);
  // Rounded, so that the order of a sum cannot part two equals.
  const beat = shares.length > 0 ? Number(mean(shares).toFixed(9)) : 0.5;
  return { beat, range: [Math.max(0, Math.min(beat, centre - margin)), Math.min(1, Math.max(beat, centre + margin))] };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
