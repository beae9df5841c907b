import { type Column, makeTable } from '../../../kit/canvas/text-table.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { counted, grouped } from '../../../kit/rules/text/wording.js';
import { closeRanks, type Report, type Summary } from './report.js';

type Row = Summary & Partial<Report['bots'][number]>;

const percent = (share: number) => `${Math.round(100 * share)}%`;

/** The report for a reader. `seed` is the one that plays it all again, if that is known. */
export function reportAsText(report: Report, setup: unknown, seed?: string): string {
  const { rules, bots, builtIn, rounds, games } = report;
  const rows: Row[] = [...bots, ...builtIn.map((each) => ({ ...each, name: `${each.name} (built in)` }))];
  const isRanking = bots.length > 1;
  const table = makeTable(rows, isRanking ? rankingColumns(report, rows) : seriesColumns(report, rows));
  const name = setup === undefined ? '' : (rules.ranking.name?.(setup) ?? rules.ranking.table(setup));
  const title = rules.title.endsWith(name) ? rules.title : `${rules.title} (${name})`;
  const first = seed ?? bots[0]?.games[0]?.seed;
  const seeds = rounds > 1 ? `${counted(rounds, 'seed')}${seed === undefined ? '' : ` from ${seed}`}` : `seed ${first}`;
  const heading = [title, seeds, ...(isRanking ? [counted(games, 'game')] : [])].join(', ');
  const notes = [...(isRanking ? rankingNotes(report) : seriesNotes(report)), ...cutOffNote(report)];
  return [heading, '', ...table, ...(notes.length > 0 ? ['', ...notes] : [])]
    .map((line) => `${printable(line)}\n`)
    .join('');
}

function scoreIn({ rules }: Report, value: number | null): string {
  return value === null ? 'no score' : rules.ranking.format(value);
}

function sharedColumns(rows: readonly Row[]) {
  const anyWins = rows.some(({ wins }) => wins > 0);
  return {
    name: { title: '', cell: ({ name }) => name, left: true },
    won: { title: 'won', cell: ({ wins, games }) => anyWins && `${wins} of ${games.length}` },
    turnsLost: { title: 'turns lost', cell: ({ meanTurnsLost: turns }) => turns !== undefined && grouped(turns, 2) },
  } satisfies Record<string, Column<Row>>;
}

function seriesColumns(report: Report, rows: readonly Row[]): Column<Row>[] {
  const { name, won, turnsLost } = sharedColumns(rows);
  const several = report.rounds > 1;
  return [
    name,
    won,
    { title: 'place', cell: ({ meanPlace }) => meanPlace?.toFixed(several ? 2 : 0) },
    { title: several ? 'median' : 'score', cell: ({ median }) => scoreIn(report, median) },
    { title: 'worst tenth', cell: ({ spread }) => several && scoreIn(report, spread[0]) },
    { title: 'best tenth', cell: ({ spread }) => several && scoreIn(report, spread[1]) },
    turnsLost,
  ];
}

function seriesNotes(report: Report): string[] {
  const [bot] = report.bots;
  if (!bot || report.rounds < 2) return [];
  const withScore = (seed: string) => {
    const game = bot.games.find((each) => each.seed === seed);
    return `${seed} (${game?.fault ? 'forfeited' : scoreIn(report, game?.score ?? null)})`;
  };
  return [`Worst seeds: ${bot.worstSeeds.map(withScore).join(', ')}`];
}

function rankingColumns(report: Report, rows: readonly Row[]): Column<Row>[] {
  const { name, won, turnsLost } = sharedColumns(rows);
  const { bots, rules, rounds } = report;
  const doubts = new Map(bots.map((bot) => [bot.name, closeRanks(bot, bots)]));
  // Between two seats, who won says all.
  const showsScore = rules.seats !== 2;
  return [
    { title: '', cell: ({ rank }) => rank?.toString() },
    name,
    { title: 'beat', cell: ({ beat }) => beat !== undefined && percent(beat) },
    won,
    { title: 'forfeits', cell: ({ forfeits }) => forfeits > 0 && String(forfeits) },
    { title: rounds > 1 ? 'median' : 'score', cell: ({ median }) => showsScore && scoreIn(report, median) },
    turnsLost,
    { title: 'too close to call', cell: ({ name }) => doubts.get(name) },
    { title: 'worst seed', cell: ({ rank, worstSeeds }) => rank !== undefined && worstSeeds[0], left: true },
  ];
}

function rankingNotes({ bots, rules }: Report): string[] {
  const faults = bots.flatMap(({ games, forfeits }) => {
    const more = forfeits > 1 ? ` It forfeited ${counted(forfeits - 1, 'more game')}.` : '';
    return forfeits > 0 ? `${games.find(({ fault }) => fault)?.fault}${more}` : [];
  });
  const only = rules.seats === 1 ? ' --only NAME' : '';
  return [
    ...(faults.length > 0 ? [...faults, ''] : []),
    '"beat" is the share of its rivals that a bot beat, with a tie as half.',
    ...(bots.some(({ tooCloseTo }) => tooCloseTo.length > 0)
      ? ['Ranks that are too close to call may be luck; more --games narrow them down.']
      : []),
    `To see a game, name the same bots with --seed SEED${only} --watch.`,
  ];
}

function cutOffNote({ bots }: Report): string[] {
  const cut = bots.flatMap(({ games }) => games).filter(({ cutOff }) => cutOff);
  // A shared game is in the list of each of its entrants.
  const count = Math.round(cut.reduce((sum, { rivals = [] }) => sum + 1 / (rivals.length + 1), 0));
  return cut[0] ? [`${counted(count, 'game')} reached the limit of ${grouped(cut[0].steps)} steps; see --steps.`] : [];
}
