import type { Look } from '../../../../kit/canvas/look.js';
import { printable } from '../../../../kit/rules/text/printable.js';
import { cut } from '../../../../kit/ui/fitted.js';
import type { DuelSnapshot } from '../../engine/duel/duel-engine.js';
import {
  BOARD,
  CATS_TO_WIN,
  homeAt,
  MAX_TURNS,
  moverOf,
  SIDES,
  type Side,
  scoresOf,
  sideOf,
} from '../../engine/duel/rules.js';
import { type Company, MARKS, playerOf } from '../../engine/duel/wording.js';
import type { CatMove } from '../../engine/move-rule.js';
import type { InputState } from '../play/input-state.js';
import { rollLegend } from '../words/legend.js';
import { type Block, keyed, type Line, QUIET, type Span, STRONG, wrap } from '../words/prose.js';
import { rollSpans, rowHead } from '../words/rolls.js';
import { SLIM_COLUMNS } from './layout.js';
import { HUES } from './picture.js';

/** What the words beside and under the board are made from. */
export interface DuelPanelInput {
  readonly seed: string;
  readonly snapshot: DuelSnapshot;
  readonly company: Company;
  readonly input: InputState;
  readonly standing: string | null;
  readonly isTouch?: boolean;
  /** Where each cat would go after the selected move. */
  readonly foreseen: readonly CatMove[];
  readonly columns: number;
}

const badgeOf = (side: Side): Look => ({ tone: HUES[side], bold: true, inverse: true });

const nameOf = (side: Side, { company }: DuelPanelInput) => playerOf(side, company) || `Dog ${MARKS[side]}`;

/** A line for each dog: whether it is to move, its cats home, and who plays it. */
function scoreboard(page: DuelPanelInput): Block {
  const { snapshot, columns } = page;
  const lines = SIDES.map((side): Line => {
    const moves = snapshot.ending ? snapshot.ending.winner === side : moverOf(snapshot) === side;
    return [
      [moves ? (snapshot.ending ? '★' : '▶') : ' ', { tone: 'yellow', bold: true }],
      [` ${MARKS[side]} `, badgeOf(side)],
      [` ${scoresOf(snapshot)[side]}/${CATS_TO_WIN}`, { tone: HUES[side], bold: true }],
      [` ${cut(nameOf(side, page), columns - SLIM_COLUMNS - 1)}`, moves ? STRONG : QUIET],
    ];
  });
  return { weight: 9.5, lines };
}

/** Who plays which dog, on one line, for where the scoreboard has no room for names. */
export function players(page: DuelPanelInput): Block {
  const space = (page.columns >> 1) - 3;
  const spans = SIDES.flatMap((side): Span[] => [
    [MARKS[side], badgeOf(side)],
    [` ${cut(nameOf(side, page), space)} `],
  ]);
  return { weight: 9, lines: [spans] };
}

/** A row for each cat, and a column for each coming turn under the mark of the dog whose turn it is. */
function rollTable({ snapshot, columns }: DuelPanelInput): Block {
  const slim = columns <= SLIM_COLUMNS;
  const rolls = snapshot.rolls.slice(0, MAX_TURNS - snapshot.turn);
  const lead = slim ? ' ' : 'Cat   ';
  const heads = rolls.map((_, ahead): Span => {
    const side = sideOf((snapshot.turn + ahead) % 2);
    return [` ${MARKS[side]}`.padEnd(slim ? 2 : 5), { tone: HUES[side], bold: true }];
  });
  const rows = snapshot.cats.map((square, cat): Line => {
    const home = homeAt(square);
    const name = rowHead(cat, square, lead.length);
    if (home !== null) return [...name, [` ${MARKS[home]} home`, { tone: HUES[home] }]];
    return [
      ...name,
      ...rollSpans(
        rolls.flatMap((row) => row[cat] ?? []),
        slim ? 2 * rolls.length : columns - lead.length,
      ),
    ];
  });
  return { weight: 10, lines: [[[lead, STRONG], ...heads], ...rows] };
}

/** The least terminal has no other room to say whose dog is whose. */
function ownMark({ company }: DuelPanelInput): Block[] {
  const own = SIDES.filter((side) => playerOf(side, company) === 'You');
  return own.map((side) => ({ weight: 9, lines: [[['You '], [` ${MARKS[side]} `, badgeOf(side)]]] }));
}

function legend({ columns }: DuelPanelInput): Block[] {
  const { brief = [] } = rollLegend(BOARD.size, columns);
  return [
    { weight: 5, lines: [...brief, ...keyed('Choice:', 'homeward', columns)] },
    {
      weight: 6,
      lines: wrap(`Walk a step a turn. Bring ${CATS_TO_WIN} cats to your home.`, columns, { tone: 'violet' }),
    },
  ];
}

/** The seed would give away the rolls to come, so it is told only at the end. */
function afterwards({ seed, standing, columns }: DuelPanelInput): Block[] {
  return [
    { weight: 7, lines: wrap(standing ?? '', columns) },
    { weight: 3, lines: [[[cut(`seed ${printable(seed, 100)}`, columns), QUIET]]] },
  ];
}

export function panel(page: DuelPanelInput): Block[] {
  const { snapshot, columns } = page;
  const slim = columns <= SLIM_COLUMNS;
  const turn = snapshot.turn + (snapshot.ending ? 0 : 1);
  const title: Line = [
    ['Duel', { tone: 'cyan', bold: true }],
    [` · turn ${turn} of ${MAX_TURNS}`, QUIET],
  ];
  const top = [{ weight: 8, lines: [slim ? [[`Turn ${turn}`, QUIET] as const] : title] }, scoreboard(page)];
  if (snapshot.ending) return [...top, ...(slim ? [] : afterwards(page))];
  return [...top, rollTable(page), ...(slim ? ownMark(page) : legend(page))];
}
