import type { Look } from '../../../../canvas/cell.js';
import type { Aid } from '../../../../core/game.js';
import { hintInWords } from '../../engine/coach/coach-words.js';
import { herded } from '../../engine/move-rule.js';
import { shareText } from '../../engine/puzzle/result.js';
import { NO_ROLLS, tally } from '../../engine/wording.js';
import type { Counsel } from '../counsel.js';
import type { Hand } from '../hand.js';
import type { Page } from './panel.js';
import { type Line, QUIET, STRONG, wrap } from './prose.js';

export interface Talk {
  /** Null for a viewer. */
  readonly hand: Hand | null;
  readonly counsel: Counsel | null;
  readonly aids: readonly Aid[];
}

const WARNING: Look = { tone: 'orange', bold: true };

function lastMove({ snapshot: { dog, moves, turn, mode }, columns }: Page, { hand }: Talk): Line {
  if (moves.length > 0) {
    const [lead, deeds] = [`Dog to ${dog}: `, `${tally(moves)}.`];
    if (lead.length + deeds.length <= columns) return [[lead, STRONG], [deeds]];
    return [[deeds.replace(/ (was|were|came|the dog)\b/g, '')]];
  }
  if (turn > 0) return [[`Back to turn ${turn + 1}.`]];
  const invitation = `Put the dog on a square${mode === 'puzzle' ? '. Each cat then obeys its [roll].' : ', and every cat moves.'}`;
  return [[hand ? invitation : 'The dog has yet to be placed.']];
}

function status(page: Page, talk: Talk): Line {
  const { hand } = talk;
  const last = page.snapshot.size ** 2;
  if (typeof hand?.typed === 'string') {
    return [[`Square 1-${last}, or higher to exit: `], [hand.typed, STRONG], ['_', { tone: 'yellow', bold: true }]];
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
    const text = shareText({ seed, setup, par: puzzle.par, turns: turn, aids: talk.aids });
    return [
      [['Select these two lines to copy them for a friend:', QUIET]],
      ...text.split('\n').map<Line>((line) => [[line]]),
    ];
  }
  if (legal.length === 0) return [talk.hand?.remark ? lastMove(page, talk) : first, [[NO_ROLLS, WARNING]]];
  if (talk.counsel) {
    const hint = hintInWords('puzzle', talk.counsel.advice);
    const forecast =
      talk.counsel.forecasts.length > 0 ? `→ counts the cats after a move to ${talk.counsel.selected}.` : '';
    return [first, [[hint, { tone: 'green', bold: true }]], [[forecast, { tone: 'pink' }]]];
  }
  return [first, ...(puzzle.lesson ? wrap(puzzle.lesson, columns, { tone: 'violet' }) : [])];
}
