import type { Rules } from '../../../kit/rules/rules.js';
import { makeCsv } from '../../../kit/rules/text/csv.js';
import type { GameResult } from '../series.js';
import { compareResults, mean, rank, type Standing } from './ranking.js';
import type { Played } from './tournament.js';

const WORST_SEEDS = 3;

export type Summary = ReturnType<typeof summaryOf>;
export type Report = ReturnType<typeof reportOf>;

/** One player's games, and the figures that sum them up. */
export function summaryOf(name: string, games: readonly GameResult[], rules: Rules) {
  const byScore = { ...rules, sharing: undefined };
  // Of two games with the same score, the shorter is the worse.
  const inOrder = (first: Rules) =>
    games.toSorted((a, b) => compareResults(first, a, b) || compareResults(byScore, a, b) || b.steps - a.steps);
  const scores = inOrder(byScore).map(({ score }) => score);
  const scoreAt = (share: number) => scores[Math.round(share * (scores.length - 1))] ?? null;
  const meanOf = (field: 'place' | 'turnsLost') => {
    const known = games.flatMap((game) => game[field] ?? []);
    return known.length > 0 ? mean(known) : undefined;
  };
  const worstFirst = inOrder(rules).reverse();
  return {
    name,
    wins: games.filter(({ won }) => won).length,
    forfeits: games.filter(({ fault }) => fault).length,
    median: scoreAt(0.5),
    /** The scores that a tenth of the games fall short of, and that a tenth pass. */
    spread: [scoreAt(0.9), scoreAt(0.1)] as const,
    meanPlace: meanOf('place'),
    meanTurnsLost: meanOf('turnsLost'),
    worstSeeds: [...new Set(worstFirst.map(({ seed }) => seed))].slice(0, WORST_SEEDS),
    games,
  };
}

/** The ranking of all who have played, best first. `builtIn` are the baselines, which have no rank. */
export function reportOf(
  rules: Rules,
  names: readonly string[],
  games: readonly Played[],
  builtIn: readonly Summary[] = [],
) {
  const results = names.map((): GameResult[] => []);
  for (const game of games)
    for (const [at, result] of game.results.entries()) results[game.table[at] ?? 0]?.push(result);
  const nameOf = (entrant: number) => names[entrant] ?? '';
  const standings = rank(games, rules);
  const bots = [...standings].map(([entrant, { rank, beat, range, tooCloseTo }]) => {
    const { games: own, ...summary } = summaryOf(nameOf(entrant), results[entrant] ?? [], rules);
    // A lone bot has no rivals to beat.
    const share: Partial<Pick<Standing, 'beat' | 'range'>> = standings.size > 1 ? { beat, range } : {};
    return { rank, ...summary, ...share, tooCloseTo: tooCloseTo.map(nameOf), games: own };
  });
  const first = bots.find(({ name }) => name === names[0]) ?? summaryOf(nameOf(0), [], rules);
  return { rules, first, bots, builtIn, rounds: new Set(games.map(({ round }) => round)).size, games: games.length };
}

/** The first bot's figures also stand at the top, so that a script with one bot need not look further. */
export function reportAsJson({ rules, first, bots, builtIn }: Report, more: object = {}): string {
  return `${JSON.stringify({ game: rules.id, ...more, ...first, bots, builtIn })}\n`;
}

export function reportAsCsv({ bots }: Report): string {
  const rounded = (value: number | undefined) => (value === undefined ? null : Number(value.toFixed(3)));
  return makeCsv(bots, {
    rank: ({ rank }) => rank,
    name: ({ name }) => name,
    games: ({ games }) => games.length,
    wins: ({ wins }) => wins,
    forfeits: ({ forfeits }) => forfeits,
    beat: ({ beat }) => rounded(beat),
    beatLow: ({ range }) => rounded(range?.[0]),
    beatHigh: ({ range }) => rounded(range?.[1]),
    median: ({ median }) => median,
    meanPlace: ({ meanPlace }) => rounded(meanPlace),
    meanTurnsLost: ({ meanTurnsLost }) => rounded(meanTurnsLost),
    tooCloseToCall: (bot) => closeRanks(bot, bots),
    worstSeed: ({ worstSeeds }) => worstSeeds[0],
    firstFault: ({ games }) => games.find(({ fault }) => fault)?.fault,
  });
}

/** The ranks among which a bot's own is in doubt, as in "2 to 5", or "" if it is in none. */
export function closeRanks({ rank, tooCloseTo }: Report['bots'][number], bots: Report['bots']): string {
  if (tooCloseTo.length === 0) return '';
  const places = bots.flatMap((bot, at) =>
    bot.rank === rank || tooCloseTo.includes(bot.name) ? [bot.rank, at + 1] : [],
  );
  return `${Math.min(...places)} to ${Math.max(...places)}`;
}
