import type { Look } from '../../../../kit/canvas/look.js';
import type { Basis } from '../../engine/coach/advice.js';
import { oddsInWords, roughly } from '../../engine/wording.js';
import { VERDICTS } from '../picture/markings.js';
import type { Coaching } from '../play/insight.js';
import type { PanelInput } from './panel.js';
import { type Block, keyed, type Line, QUIET, type Span, wrap } from './prose.js';

const FORECAST: Look = { tone: 'pink', bold: true };

function caveat(basis: Basis, columns: number): Block {
  const text = basis.kind === 'exact' ? 'These odds are exact.' : `The coach is estimating ${basis.what}.`;
  return {
    weight: basis.kind === 'exact' ? 1 : 9,
    lines: wrap(text, columns, basis.kind === 'exact' ? QUIET : { tone: 'orange' }),
  };
}

/** The coach's words in a game of chance: the best square, then the selected one against it. */
export function coachBlocks({ columns, insight: { selected } }: PanelInput, { advice }: Coaching): Block[] {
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
    [
      [
        rating ? `${columns < 22 ? 'Dog' : 'If the dog goes'} to ${selected}:` : `${selected} is out of reach`,
        { tone: 'yellow', bold: true },
      ],
    ],
    ...(rating && rating !== best ? odds(rating.winNow) : []),
    ...(rating && rating.merit < 1 ? wrap(`it costs ${cost}`, columns) : []),
  ];
  const key = rating ? keyed('→', 'marks how many cats to expect on a square', columns, FORECAST) : [];
  const signs = VERDICTS.slice(1).map<Span>(({ sign, word, hue }) => [`${sign} ${word}  `, { tone: hue }]);
  return [
    { weight: 10, lines: bestLines },
    { weight: 8.5, lines: [...selectedLines, ...key], brief: selectedLines },
    caveat(basis, columns),
    { weight: 2, lines: columns < 22 ? [] : [signs] },
  ];
}
