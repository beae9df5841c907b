import type { Look } from '../../../../kit/canvas/look.js';
import { counted } from '../../../../kit/rules/text/wording.js';
import type { Square } from '../../engine/board.js';
import { type CatMove, herded, type Reason } from '../../engine/move-rule.js';
import { letterOf, NO_ROLLS, tally, verdictInWords } from '../../engine/wording.js';
import { PENCIL } from '../picture/ground.js';
import type { PanelInput } from './panel.js';
import { type Block, said } from './prose.js';
import { answerTo, WARNING } from './typing.js';

const HINT: Look = { tone: 'green', bold: true };

/** Each is followed by the square where the cat ends. */
const WOULD: Readonly<Record<Reason, string>> = {
  startled: 'hops to',
  fled: 'flees to',
  cornered: 'stays by the wall on',
  fenced: 'stays by the fence on',
  wet: 'stays dry on',
  boxed: 'sits in the box on',
  closer: 'comes to',
  beside: 'comes to',
  joined: 'jumps to',
};

function foretold({ insight: { selected, foreseen } }: PanelInput): string[] {
  const full = ({ reason, to, via }: CatMove) => `${WOULD[reason]} ${via ? `${via} and out at ${to}` : to}`;
  return [
    `If the dog goes to ${selected}: ${foreseen.map((move, cat) => `${letterOf(cat)} ${full(move)}`).join(', ')}.`,
    `If ${selected}: ${foreseen.map(({ to }, cat) => `${letterOf(cat)}→${to}`).join(' ')}`,
  ];
}

/** What has just happened, in full and in brief. */
function latest({ snapshot: { dog, moves, turn, mode, round }, input, columns, isTouch }: PanelInput): string[] {
  if (round?.verdict) {
    const [verdict, { finished }] = [verdictInWords(round.verdict), round];
    return [
      finished ? `Herded in ${counted(finished.turn, 'turn')}. ${verdict} Here is the next deal.` : verdict,
      verdict,
    ];
  }
  if (moves.length > 0) {
    const deeds = `${tally(moves)}.`;
    const short = deeds.replace(/ (was|were|came|the dog|at the wall)\b/g, '');
    const led = `Dog to ${dog}: ${short}`;
    return [`Dog to ${dog}: ${deeds}`, led.length <= columns ? led : short];
  }
  if (turn > 0) return [`Back to turn ${turn + 1}.`];
  if (!input) return ['The dog has yet to be placed.'];
  if (mode !== 'puzzle') return ['Put the dog on a square, and every cat moves.'];
  return [
    `${isTouch ? 'Tap' : 'Select or point at'} a square to see where the cats would go. Looking is free.`,
    `${isTouch ? 'Tap' : 'Select'} a square to see the cats move.`,
  ];
}

function status(page: PanelInput): Block {
  const { input, insight, snapshot, columns } = page;
  const news = insight.foreseen.length > 0 ? foretold(page) : input?.pencil ? [] : latest(page);
  return answerTo(input, snapshot.size ** 2, columns) ?? said(8, columns, news);
}

/** The moves in pencil, and what has come of them. */
function sketched({ snapshot: { cats, legal, turn, puzzle }, columns }: PanelInput, line: readonly Square[]): Block {
  const over = turn - (puzzle?.par ?? turn);
  const moves = `Pencil: ${line.join(', ')}.`;
  const words = herded(cats)
    ? [`${moves} That herds them, ${over > 0 ? `${over} over par` : 'at par'}.`, `${moves} Herded.`]
    : legal.length === 0
      ? [`${moves} No rolls are left: rub a move out.`, `${moves} No rolls left.`]
      : line.length > 0
        ? [`${moves} Nothing is played yet.`, moves]
        : ['Pencil: try moves one after another. Nothing is played, and it is free.', 'Pencil: try some moves.'];
  return said(9.5, columns, words, PENCIL);
}

function hint({ input, insight: { hints, moreHints }, columns }: PanelInput): Block[] {
  if (!input?.asked) return [];
  const words = hints.map((step) => step.words);
  const more = moreHints ? ' Ask again for more.' : '';
  return [
    said(9, columns, words.length > 0 ? [words.slice(-2).join(' ') + more, words.at(-1) ?? ''] : ['Thinking…'], HINT),
  ];
}

/** Under the board: what just happened, then a puzzle's hint or lesson. */
export function footer(page: PanelInput): Block[] {
  const { snapshot, input, columns } = page;
  const { puzzle, legal, cats } = snapshot;
  if (!puzzle) return [status(page)];
  const lesson =
    puzzle.lesson && !input?.asked && legal.length > 0 ? [said(7, columns, [puzzle.lesson], { tone: 'violet' })] : [];
  if (input?.pencil) return [sketched(page, input.pencil), status(page), ...hint(page), ...lesson];
  if (herded(cats)) return [status(page)];
  const stuck = legal.length === 0 && input?.remark !== NO_ROLLS ? [said(8.5, columns, [NO_ROLLS], WARNING)] : [];
  return [status(page), ...stuck, ...hint(page), ...lesson];
}
