import type { Look } from '../../../../canvas/cell.js';
import { counted } from '../../../../core/wording.js';
import type { Basis, Review } from '../../engine/coach/advice.js';
import { reviewInWords } from '../../engine/coach/coach-words.js';
import { starRow } from '../../engine/puzzle/result.js';
import { oddsInWords, roughly, WON } from '../../engine/wording.js';
import type { Counsel } from '../counsel.js';
import { VERDICTS } from './fences.js';
import { type Page, parOf } from './panel.js';
import { type Block, keyed, type Line, QUIET, type Span, STRONG, wrap } from './prose.js';

const FORECAST: Look = { tone: 'pink', bold: true };

function caveat(basis: Basis, columns: number): Block {
  const text = basis.kind === 'exact' ? 'These odds are exact.' : `The coach is estimating ${basis.what}.`;
  return {
    weight: basis.kind === 'exact' ? 1 : 9,
    lines: wrap(text, columns, basis.kind === 'exact' ? QUIET : { tone: 'orange' }),
  };
}

/** The coach's words in a game of chance: the best square, then the selected one against it. */
export function coaching({ columns }: Page, { advice, selected }: Counsel): Block[] {
  const { basis, best, ratings } = advice;
  if (!best?.expectedTurns) return [];
  const rating = ratings.find(({ square }) => square === selected);
  const odds = (winNow: number) => wrap(`${oddsInWords(winNow)} to win now`, columns);
  const lost = (rating?.expectedTurns ?? 0) - best.expectedTurns;
  const cost = lost < 0.005 ? 'next to nothing' : `${lost < 1 ? lost.toFixed(2) : roughly(lost)} turns`;
  const bestLines: Line[] = [
    [[`★ ${basis.kind === 'exact' ? 'Best is' : 'Try'} ${best.square}`, { tone: 'green', bold: true }]],
    ...odds(best.winNow),
    ...wrap(`about ${roughly(best.expectedTurns)} turns to go`, columns),
  ];
  const selectedLines: Line[] = [
    [[rating ? `If the dog goes to ${selected}:` : `${selected} is out of reach`, { tone: 'yellow', bold: true }]],
    ...(rating && rating !== best ? odds(rating.winNow) : []),
    ...(rating && rating.merit < 1 ? wrap(`it costs ${cost}`, columns) : []),
    ...(rating ? keyed('→1.3', 'on a square is how many cats to expect there', columns, FORECAST) : []),
  ];
  const signs = VERDICTS.slice(1).map<Span>(({ sign, word, hue }) => [`${sign} ${word}  `, { tone: hue }]);
  return [
    { weight: 10, lines: bestLines },
    { weight: 8.5, lines: selectedLines },
    caveat(basis, columns),
    { weight: 2, lines: [signs] },
  ];
}

/** The latest moves that fit, over the coach's choices. */
function comparison({ turns }: Review, { columns, snapshot }: Page): Line[] {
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
export function result(page: Page, standing: string | null, review: Review | null): Block[] {
  const { snapshot, columns } = page;
  const { mode, turn, puzzle } = snapshot;
  const score: Line[] = [
    [
      [WON, { tone: 'yellow', bold: true }],
      [puzzle ? `  ${starRow(turn - puzzle.par)}` : '', { tone: 'yellow' }],
    ],
    [[counted(turn, 'turn'), STRONG], [parOf(page) && `, ${parOf(page)}`]],
    ...(standing ? wrap(standing, columns, { tone: 'green' }) : []),
    ...(puzzle && page.aids.length > 0 ? wrap('The stars still count.', columns, { tone: 'green' }) : []),
  ];
  if (!review) return [{ weight: 10, lines: score }];
  const remarks = reviewInWords(mode, review).map((sentence) => ({
    weight: sentence.startsWith('Costliest') ? 3 : sentence.startsWith('The coach expected') ? 8 : 9,
    lines: wrap(sentence, columns),
  }));
  return [{ weight: 10, lines: score }, { weight: 7, lines: comparison(review, page) }, ...remarks];
}
