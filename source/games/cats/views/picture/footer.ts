import type { Look } from '../../../../canvas/cell.js';
import { hintInWords } from '../../engine/coach/coach-words.js';
import { herded } from '../../engine/move-rule.js';
import { shareText } from '../../engine/puzzle/result.js';
import { parseTypedNumber } from '../../engine/typed-number.js';
import { NO_ROLLS, tally } from '../../engine/wording.js';
import type { Counsel } from '../counsel.js';
import type { Hand } from '../hand.js';
import type { Page } from './panel.js';
import { type Line, QUIET, STRONG, wrap } from './prose.js';

export interface Talk {
  /** Null for a viewer. */
  readonly hand: Hand | null;
  readonly counsel: Counsel | null;
}

const WARNING: Look = { tone: 'orange', bold: true };
const HINT: Look = { tone: 'green', bold: true };
const UNRANKED = 'An unranked game still earns stars, but sets no high score.';

function lastMove({ snapshot: { dog, moves, turn, mode }, columns }: Page, { hand }: Talk): Line {
  if (moves.length > 0) {
    const [lead, deeds] = [`Dog to ${dog}: `, `${tally(moves)}.`];
    if (lead.length + deeds.length <= columns) return [[lead, STRONG], [deeds]];
    return [[deeds.replace(/ (was|were|came|the dog|at the wall)\b/g, '')]];
  }
  if (turn > 0) return [[`Back to turn ${turn + 1}.`]];
  const invitation = `Put the dog on a square${mode === 'puzzle' ? '. Each cat then obeys its [die].' : ', and every cat moves.'}`;
  return [[hand ? invitation : 'The dog has yet to be placed.']];
}

function status(page: Page, talk: Talk): Line {
  const { hand } = talk;
  const last = page.snapshot.size ** 2;
  if (typeof hand?.typed === 'string') {
    const exits = parseTypedNumber(hand.typed, page.snapshot).kind === 'exit';
    return [
      [`Square 1-${last}: `],
      [hand.typed, exits ? WARNING : STRONG],
      ['_', { tone: 'yellow', bold: true }],
      exits ? [' too high: this will exit', WARNING] : [' (a higher number exits)', QUIET],
    ];
  }
  return hand?.remark ? [[hand.remark, WARNING]] : lastMove(page, talk);
}

/** Under the board: what just happened, then a puzzle's hint or lesson. A solved one gives its result to copy. */
export function footer(page: Page, talk: Talk): Line[] {
  const { seed, setup, snapshot, columns } = page;
  const { puzzle, turn, legal, cats } = snapshot;
  const first = status(page, talk);
  if (!puzzle) return [first];
  if (herded(cats)) {
    if (setup.level !== undefined || !talk.hand) return [first];
    const text = shareText({ seed, setup, par: puzzle.par, turns: turn, aids: page.aids });
    return [
      [['Select these two lines to copy them for a friend:', QUIET]],
      ...text.split('\n').map<Line>((line) => [[line]]),
    ];
  }
  const hint: Line[] = talk.counsel ? [[[hintInWords('puzzle', talk.counsel.advice), HINT]]] : [];
  if (legal.length === 0) return [talk.hand?.remark ? lastMove(page, talk) : first, [[NO_ROLLS, WARNING]], ...hint];
  if (talk.counsel) {
    const { forecasts, selected } = talk.counsel;
    const forecast = forecasts.length > 0 ? `If the dog goes to ${selected}, →2 means 2 cats land there.` : '';
    return [first, ...hint, [[forecast, { tone: 'pink' }]]];
  }
  if (puzzle.lesson) return [first, ...wrap(puzzle.lesson, columns, { tone: 'violet' })];
  return [first, ...(talk.hand && turn > 0 ? wrap(UNRANKED, columns, QUIET) : [])];
}
