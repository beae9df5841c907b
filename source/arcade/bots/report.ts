import type { Rules } from '../../kit/rules/rules.js';
import { printable } from '../../kit/rules/text/printable.js';
import { counted, grouped } from '../../kit/rules/text/wording.js';
import type { GameResult } from './series.js';

export interface Tally {
  readonly name: string;
  readonly builtIn: boolean;
  readonly games: GameResult[];
}

const WORST_SEEDS = 3;

/** Best first. A game with no score is worse than any that has one, and the shorter of two such is the worse. */
function inOrder(games: readonly GameResult[], { ranking }: Rules): GameResult[] {
  const merit = ({ score }: GameResult) =>
    score === null ? Number.MAX_VALUE : ranking.best === 'lowest' ? score : -score;
  return games.toSorted((a, b) => merit(a) - merit(b) || b.steps - a.steps);
}

function summaryOf({ name, games }: Tally, game: Rules) {
  const sorted = inOrder(games, game);
  const scoreAt = (share: number) => sorted[Math.round(share * (sorted.length - 1))]?.score ?? null;
  const mean = (field: 'place' | 'turnsLost') =>
    games[0]?.[field] === undefined
      ? undefined
      : games.reduce((sum, each) => sum + (each[field] ?? 0), 0) / games.length;
  return {
    name,
    wins: games.filter(({ won }) => won).length,
    median: scoreAt(0.5),
    /** The scores that a tenth of the games fall short of, and that a tenth pass. */
    spread: [scoreAt(0.9), scoreAt(0.1)] as const,
    meanPlace: mean('place'),
    meanTurnsLost: mean('turnsLost'),
    worstSeeds: [...new Set(sorted.toReversed().map(({ seed }) => seed))].slice(0, WORST_SEEDS),
    games,
  };
}

/** The first bot's figures stand at the top, so that a script with one bot need not look further. */
export function reportAsJson(tallies: readonly Tally[], game: Rules) {
  const of = (builtIn: boolean) =>
    tallies.filter((each) => each.builtIn === builtIn).map((each) => summaryOf(each, game));
  const bots = of(false);
  return { game: game.id, ...bots[0], ...(bots.length > 1 && { bots }), builtIn: of(true) };
}

export function reportAsText(tallies: readonly Tally[], game: Rules, setup: unknown): string {
  const summaries = tallies.map((tally) => ({ ...summaryOf(tally, game), builtIn: tally.builtIn }));
  const score = (value: number | null) => (value === null ? 'no score' : game.ranking.format(value));
  const seeds = new Set(tallies[0]?.games.map(({ seed }) => seed));
  const several = seeds.size > 1;
  const columns: [string, (summary: (typeof summaries)[number]) => string | undefined | false][] = [
    ['', ({ name, builtIn }) => (builtIn ? `${name} (built in)` : name)],
    ['won', ({ wins, games }) => summaries.some((each) => each.wins > 0) && `${wins} of ${games.length}`],
    ['place', ({ meanPlace }) => meanPlace?.toFixed(several ? 2 : 0)],
    [several ? 'median' : 'score', ({ median }) => score(median)],
    ['worst tenth', ({ spread }) => several && score(spread[0])],
    ['best tenth', ({ spread }) => several && score(spread[1])],
    ['turns lost', ({ meanTurnsLost }) => meanTurnsLost !== undefined && grouped(meanTurnsLost, 2)],
  ];
  const cells = columns
    .map(([title, cell]) => [title, ...summaries.map((summary) => cell(summary) || '')])
    .filter((column) => column[1] !== '')
    .map((column, at) => {
      const width = Math.max(...column.map(({ length }) => length));
      return column.map((text) => (at === 0 ? text.padEnd(width) : text.padStart(width)));
    });
  const table = ['', ...summaries].map((_, row) => cells.map((column) => column[row]).join('   '));

  const own = summaries.filter(({ builtIn }) => !builtIn);
  const worst = own.map(({ name, games, worstSeeds }) => {
    const listed = worstSeeds.map(
      (seed) => `${seed} (${score(games.find((each) => each.seed === seed)?.score ?? null)})`,
    );
    return `Worst seeds${own.length > 1 ? ` of ${name}` : ''}: ${listed.join(', ')}`;
  });
  const cut = own.flatMap(({ games }) => games).filter(({ cutOff }) => cutOff);
  const notes = [
    ...(several ? worst : []),
    ...(cut[0]
      ? [`${counted(cut.length, 'game')} reached the limit of ${grouped(cut[0].steps)} steps; see --steps.`]
      : []),
  ];
  const name = game.ranking.name?.(setup) ?? game.ranking.table(setup);
  const title = game.title.endsWith(name) ? game.title : `${game.title} (${name})`;
  const heading = `${title}, ${several ? counted(seeds.size, 'seed') : `seed ${[...seeds][0]}`}`;
  return [heading, '', ...table, ...(notes.length > 0 ? ['', ...notes] : [])]
    .map((line) => `${printable(line)}\n`)
    .join('');
}
