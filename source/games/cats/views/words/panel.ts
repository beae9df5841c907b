import type { Aid } from '../../../../kit/rules/rules.js';
import { printable } from '../../../../kit/rules/text/printable.js';
import { grouped } from '../../../../kit/rules/text/wording.js';
import { cut } from '../../../../kit/ui/fitted.js';
import { expectedLength } from '../../engine/coach/length.js';
import { DAILY_NAMES } from '../../engine/puzzle/course/daily.js';
import { lessonAt } from '../../engine/puzzle/course/lessons.js';
import { levelOf } from '../../engine/puzzle/puzzle-setup.js';
import { dailyOf } from '../../engine/puzzle/result.js';
import { DEALS_IN_A_ROUND } from '../../engine/round-engine.js';
import { type CatsSetup, describeHerd, describeSetup } from '../../engine/setup.js';
import type { CatsSnapshot, PuzzleSnapshot } from '../../engine/snapshot.js';
import { inTurns } from '../../engine/wording.js';
import { MODE_NAMES } from '../outlook.js';
import { PENCIL } from '../picture/ground.js';
import type { InputState } from '../play/input-state.js';
import type { Insight } from '../play/insight.js';
import { type Block, type Line, QUIET, type Span, STRONG, wrap } from './prose.js';
import { rollSpans, rowHead } from './rolls.js';

/** What the words around the board are about, and their width. */
export interface PanelInput {
  readonly seed: string;
  readonly setup: CatsSetup;
  readonly snapshot: CatsSnapshot;
  readonly aids: readonly Aid[];
  /** Null for a viewer. */
  readonly input: InputState | null;
  readonly insight: Insight;
  readonly isTouch?: boolean;
  readonly columns: number;
}

const DEALS_TO_A_LINE = 3;

/** Clowder has no par but the mean of best play, and says so in those words. */
export function parOf({ setup, snapshot: { mode, puzzle, round } }: PanelInput): string {
  if (puzzle) return `par ${puzzle.par}`;
  if (round) return `lost ${inTurns(round.costs.reduce((sum, cost) => sum + cost))}`;
  return mode === 'clowder' ? `par about ${grouped(expectedLength(mode, setup).turns)}` : '';
}

function titleOf({
  seed,
  setup,
  snapshot: { mode, puzzle, round },
}: PanelInput): readonly [name: string, source?: string] {
  const today = puzzle && dailyOf(seed, setup);
  if (today) return [DAILY_NAMES[today.daily], today.day];
  if (setup.origin?.kind === 'written') return [setup.origin.title || MODE_NAMES.puzzle];
  if (levelOf(setup) !== undefined) return [describeSetup(setup), lessonAt(levelOf(setup))?.[0]];
  return [MODE_NAMES[round ? 'round' : mode], `seed ${printable(seed, 100)}`];
}

export function heading(page: PanelInput): Block {
  const { setup, snapshot, columns } = page;
  const { puzzle, round } = snapshot;
  const [name, source] = titleOf(page);
  const kind = ` · ${puzzle?.grade ?? (round ? `deal ${round.costs.length} of ${DEALS_IN_A_ROUND}` : 'Herding Cats')}`;
  // A daily is named for its size, which a grade beside it would seem to contradict.
  const graded = puzzle && dailyOf(page.seed, setup);
  const title: Line = [
    [cut(name, columns), { tone: 'cyan', bold: true }],
    [graded || name.length + kind.length > columns ? '' : kind, QUIET],
  ];
  const about = describeHerd(setup);
  const both = !source ? about : levelOf(setup) === undefined ? `${about} · ${source}` : source;
  const details = both.length <= columns || !source ? [both] : puzzle ? [source] : [about, source];
  return { weight: 8, lines: [title, ...details.map<Line>((text) => [[cut(text, columns), QUIET]])], brief: [title] };
}

export function progress(page: PanelInput): Block[] {
  const { snapshot, aids, columns, input } = page;
  const { cats, turn, mode } = snapshot;
  const [count, par] = [`Turn ${grouped(turn + 1)}`, `  ${parOf(page)}`.trimEnd()];
  const line: Line = [[count, STRONG], [count.length + par.length <= columns ? par : '']];
  if (input?.pencil) return [{ weight: 9.5, lines: [[[' Pencil ', { ...PENCIL, inverse: true }], [' '], ...line]] }];
  const mark: Span = [aids.includes('practice') ? 'practice' : 'unranked', { tone: 'orange' }];
  const marked: Line[] =
    count.length + par.length + mark[0].length < columns ? [[...line, [' '], mark]] : [line, [mark]];
  const goal = `Cats on ${new Set(cats).size} squares. Get them all on one.`;
  return [
    { weight: 9.5, lines: aids.length > 0 ? marked : [line] },
    { weight: 7, lines: mode === 'puzzle' ? [] : wrap(goal, columns), close: true },
  ];
}

/** A row for each cat: its letter, its square, and its rolls. Those of the spare turns, after par, are faint. */
export function rollTable({ snapshot, columns }: PanelInput, { rolls, things, par }: PuzzleSnapshot): Block {
  const { cats, size, turn } = snapshot;
  const digits = String(size * size).length;
  const lead = 'Cat'.padEnd(digits + 4);
  const rows = cats.map<Line>((square, cat) => {
    const own = rolls.flatMap((row) => row[cat] ?? []);
    return [
      ...rowHead(cat, square, lead.length, things.contrary.includes(cat)),
      ...rollSpans(own, columns - lead.length, turn < par ? par - turn : own.length),
    ];
  });
  const bar = (rows[0] ?? [])
    .map(([text]) => text)
    .join('')
    .indexOf('│');
  const head = `${lead} Rolls`;
  const mark = bar > head.length + 'par'.length ? 'par│'.padStart(bar + 1 - head.length) : '';
  return {
    weight: 10,
    lines: [
      [
        [head, STRONG],
        [mark, QUIET],
      ],
      ...rows,
    ],
  };
}

/** What each deal of a round has cost. */
export function scorecard({ snapshot: { round } }: PanelInput): Block[] {
  if (!round) return [];
  const cell = (cost: number | undefined): Span =>
    cost === undefined
      ? ['·'.padStart(6), QUIET]
      : [inTurns(cost).padStart(6), { tone: cost === 0 ? 'green' : 'orange' }];
  const lines = Array.from({ length: DEALS_IN_A_ROUND / DEALS_TO_A_LINE }, (_, row) =>
    Array.from({ length: DEALS_TO_A_LINE }, (_, at) => cell(round.costs[row * DEALS_TO_A_LINE + at])),
  );
  return [{ weight: 7.5, lines: [[['Turns lost, by deal', QUIET]], ...lines] }];
}
