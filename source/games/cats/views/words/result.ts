import { counted } from '../../../../kit/rules/text/wording.js';
import type { Review } from '../../engine/coach/advice.js';
import { reviewInWords } from '../../engine/coach/coach-words.js';
import { starRow } from '../../engine/puzzle/result.js';
import { roundInWords, WON } from '../../engine/wording.js';
import { type PanelInput, parOf, scorecard } from './panel.js';
import { type Block, type Line, QUIET, type Span, STRONG, wrap } from './prose.js';

/** What becomes known after a win. */
export interface ResultText {
  readonly standing: string | null;
  readonly review: Review | null;
  /** After a daily puzzle, the streak and the time to the next. */
  readonly habit: readonly string[];
}

/** The latest moves that fit, over the coach's choices. */
function comparison({ turns }: Review, { columns, snapshot }: PanelInput): Line[] {
  const width = String(snapshot.size ** 2).length + 1;
  const shown = turns.slice(-Math.floor((columns - 'best'.length) / width));
  const row = (label: string, cell: (turn: Review['turns'][number]) => Span): Line => [
    [label, QUIET],
    ...shown.map(cell),
  ];
  return [
    row(shown.length < snapshot.turn ? 'you…' : 'you ', ({ choice }) => [String(choice).padStart(width)]),
    row('best', ({ best, turnsLost }) =>
      turnsLost === 0 ? ['✓'.padStart(width), { tone: 'green' }] : [String(best).padStart(width), { tone: 'orange' }],
    ),
  ];
}

/** A won game: the score against par, how it ranks, and once the coach is there, skill apart from luck. */
export function result(page: PanelInput, { standing, review, habit }: ResultText): Block[] {
  const { snapshot, columns, aids } = page;
  const { mode, turn, puzzle, round } = snapshot;
  const score: Line[] = [
    ...wrap(puzzle ? `${WON} ${starRow(turn - puzzle.par)}` : WON, columns, { tone: 'yellow', bold: true }),
    ...(round
      ? wrap(roundInWords(round), columns)
      : wrap([counted(turn, 'turn'), parOf(page)].filter(Boolean).join(', '), columns, STRONG)),
  ];
  const ranks = [standing, puzzle && aids.length > 0 && !aids.includes('practice') && 'The stars still count.']
    .filter(Boolean)
    .join(' ');
  const remarks = (review ? reviewInWords(mode, review) : []).map((sentence) => ({
    weight: sentence.startsWith('Costliest') ? 3 : sentence.startsWith('The coach expected') ? 7.5 : puzzle ? 4 : 9,
    lines: wrap(sentence, columns),
  }));
  return [
    { weight: 10, lines: score },
    { weight: 9.5, lines: wrap(ranks, columns, { tone: 'green' }), close: true },
    { weight: 9.7, lines: habit.flatMap((sentence) => wrap(sentence, columns, { tone: 'pink' })) },
    ...scorecard(page),
    { weight: 7, lines: review ? comparison(review, page) : [] },
    ...remarks,
  ];
}
