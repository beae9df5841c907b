import { printable } from '../../../../core/printable.js';
import { KEYPAD } from '../../engine/board.js';
import { expectedLength } from '../../engine/coach/length.js';
import { puzzleDay } from '../../engine/puzzle/result.js';
import { type CatsSetup, describeSetup } from '../../engine/setup.js';
import type { CatsSnapshot, PuzzleSnapshot } from '../../engine/snapshot.js';
import { grouped, roughly } from '../../engine/wording.js';
import { MODE_NAMES, outlook } from '../outlook.js';
import { coatOf, letterOf } from './animals.js';
import { type Block, type Line, QUIET, STRONG, wrap } from './prose.js';

/** What the words beside the board are about, and their width. */
export interface Page {
  readonly seed: string;
  readonly setup: CatsSetup;
  readonly snapshot: CatsSnapshot;
  readonly columns: number;
}

const LEAD_COLUMNS = 4;

export function parOf({ setup, snapshot: { mode, puzzle } }: Page): string {
  if (puzzle) return `par ${puzzle.par}`;
  if (mode !== 'clowder') return '';
  const { basis, turns } = expectedLength(mode, setup);
  return basis.kind === 'exact' ? `par ${roughly(turns)}` : `par ≈${grouped(turns)}`;
}

export function heading({ seed, setup, snapshot: { mode, puzzle }, columns }: Page): Block {
  const day = puzzle && puzzleDay(seed, setup);
  const name = day ? 'Daily puzzle' : setup.level ? `Level ${setup.level}` : MODE_NAMES[mode];
  const source = day ?? `seed ${printable(seed, columns - 'seed '.length)}`;
  const title: Line = [
    [name, { tone: 'cyan', bold: true }],
    [puzzle ? ` · ${puzzle.grade}` : ' · Herding Cats', QUIET],
  ];
  const about = describeSetup({ ...setup, level: undefined });
  const both = `${about} · ${source}`;
  return {
    weight: 8,
    lines: [
      title,
      ...(both.length <= columns ? [both] : puzzle ? [source] : [about, source]).map<Line>((text) => [[text, QUIET]]),
    ],
  };
}

export function progress(page: Page, unranked: boolean): Block {
  const { cats, turn, mode } = page.snapshot;
  const line: Line = [
    [`Turn ${grouped(turn + 1)}`, STRONG],
    [`  ${parOf(page)}`.trimEnd()],
    [unranked ? '  unranked' : '', { tone: 'orange' }],
  ];
  const goal = `Cats on ${new Set(cats).size} squares. Get them all on one.`;
  return { weight: 9, lines: [line, ...(mode === 'puzzle' ? [] : wrap(goal, page.columns))] };
}

/** A row for each cat: its letter, its square, the roll that it obeys next, and those after. */
export function rollTable({ cats }: CatsSnapshot, { rolls }: PuzzleSnapshot): Block {
  const [now, ...later] = rolls;
  const rows = cats.map<Line>((square, cat) => [
    [` ${letterOf(cat)} `, { tone: coatOf(cat), inverse: true, bold: true }],
    [`${String(square).padStart(3)} `],
    [now ? `[${now[cat]}]` : ' - ', { tone: coatOf(cat), bold: true }],
    [later.map((row) => ` ${row[cat]}`).join('')],
  ]);
  return {
    weight: 10,
    lines: [
      [
        ['cat on ', QUIET],
        ['rolls', STRONG],
        [later.length > 0 ? ', then' : '', QUIET],
      ],
      ...rows,
    ],
  };
}

export function legend({ snapshot: { mode, size }, columns }: Page): Block {
  const rules = [
    ['1-3', 'steps straight away, or stays at a wall'],
    ['4-5', size > KEYPAD.size ? 'steps beside the dog or towards it' : 'steps beside the dog'],
    [' 6', 'jumps to the dog'],
    ['dog', 'on its square: hops to a neighbour'],
    ...(mode === 'puzzle' ? [['tie', 'picks lowest square']] : []),
  ];
  const lines = rules.flatMap(([lead = '', text = '']) =>
    wrap(text, columns - LEAD_COLUMNS, QUIET).map<Line>((line, row) => [
      [(row === 0 ? lead : '').padEnd(LEAD_COLUMNS), STRONG],
      ...line,
    ]),
  );
  const title = mode === 'clowder' ? 'Each group rolls a die:' : 'Each cat rolls a die:';
  return mode === 'puzzle' ? { weight: 9, lines } : { weight: 5, lines: [[[title]], ...lines] };
}

export function aside({ setup, snapshot: { mode }, columns }: Page): Block {
  if (mode === 'puzzle') return { weight: 2, lines: [[['Get all on one square.']]] };
  const text = mode === 'clowder' ? 'Cats that meet stay together.' : outlook(mode, setup);
  return { weight: mode === 'classic' ? 6 : 4, lines: wrap(text, columns, { tone: 'violet' }) };
}
