import type { Aid } from '../../../../core/game.js';
import { printable } from '../../../../core/printable.js';
import { grouped } from '../../../../core/wording.js';
import { KEYPAD } from '../../engine/board.js';
import { expectedLength } from '../../engine/coach/length.js';
import { puzzleDay } from '../../engine/puzzle/result.js';
import { type CatsSetup, describeSetup } from '../../engine/setup.js';
import type { CatsSnapshot, PuzzleSnapshot } from '../../engine/snapshot.js';
import { roughly } from '../../engine/wording.js';
import { MODE_NAMES, outlook } from '../outlook.js';
import { coatOf, letterOf } from './animals.js';
import { type Block, keyed, type Line, QUIET, type Span, STRONG, wrap } from './prose.js';

/** What the words beside the board are about, and their width. */
export interface Page {
  readonly seed: string;
  readonly setup: CatsSetup;
  readonly snapshot: CatsSnapshot;
  readonly aids: readonly Aid[];
  readonly columns: number;
}

const BAR: Span = ['│', { tone: 'greyDim' }];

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

export function progress(page: Page): Block {
  const { cats, turn, mode } = page.snapshot;
  const [count, par] = [`Turn ${grouped(turn + 1)}`, `  ${parOf(page)}`.trimEnd()];
  const mark = page.aids.length > 0 ? '  unranked' : '';
  const squeezed = (text: string) => (`${count}${par}${mark}`.length > page.columns ? text.slice(1) : text);
  const line: Line = [[count, STRONG], [squeezed(par)], [squeezed(mark), { tone: 'orange' }]];
  const goal = `Cats on ${new Set(cats).size} squares. Get them all on one.`;
  return { weight: 9, lines: [line, ...(mode === 'puzzle' ? [] : wrap(goal, page.columns))] };
}

/** A row for each cat: its letter, its square, the roll that it obeys next, and those after. */
export function rollTable({ cats }: CatsSnapshot, { rolls }: PuzzleSnapshot): Block {
  const [now, ...later] = rolls;
  const rows = cats.map<Line>((square, cat) => [
    [` ${letterOf(cat)} `, { tone: coatOf(cat), inverse: true, bold: true }],
    BAR,
    [String(square).padStart(2)],
    BAR,
    [now ? `[${now[cat]}]` : ' - ', { tone: coatOf(cat), bold: true }],
    BAR,
    [later.map((row) => row[cat]).join(' ')],
  ]);
  const head = ['Cat', 'At', 'Die', 'Next dice'].flatMap<Span>((title) => [BAR, [title, STRONG]]).slice(1);
  return { weight: 10, lines: [head, ...rows] };
}

/** Each rule fits two lines of the narrowest panel. */
export function legend({ snapshot: { mode, size }, columns }: Page): Block {
  const rules = [
    ['Die 1-3:', 'steps straight away; a wall stops it'],
    ['Die 4-5:', `always moves, ${size > KEYPAD.size ? 'beside or toward dog' : 'ending beside the dog'}`],
    ['Die 6:', 'jumps to the dog'],
    ['Cat under the dog:', 'hops one square off'],
    ...(mode === 'puzzle' ? [['Choice of squares:', 'the lowest number']] : []),
  ];
  const lines = rules.flatMap(([key = '', meaning = '']) => keyed(key, meaning, columns));
  const title = mode === 'clowder' ? 'Each group rolls a die:' : 'Each cat rolls a die:';
  return mode === 'puzzle' ? { weight: 9, lines } : { weight: 5, lines: [[[title]], ...lines] };
}

export function chestNote({ columns }: Page): Block {
  return { weight: 3, lines: wrap("A cat's chest shows its last roll.", columns, QUIET) };
}

export function aside({ setup, snapshot: { mode }, columns }: Page): Block {
  if (mode === 'puzzle') return { weight: 2, lines: [[['Get all on one square.']]] };
  const text = mode === 'clowder' ? 'Cats that meet stay together.' : outlook(mode, setup);
  return { weight: mode === 'classic' ? 6 : 4, lines: wrap(text, columns, { tone: 'violet' }) };
}
