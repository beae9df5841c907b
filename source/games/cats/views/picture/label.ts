import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Tone } from '../../../../kit/canvas/tone.js';
import { counted } from '../../../../kit/rules/text/wording.js';
import type { Square } from '../../engine/board.js';
import type { Lawn } from './lawn.js';
import { type Markings, outOfReach, verdictOf } from './markings.js';
import { fixtureOn } from './things.js';

/** A rail this long has room for words. */
const WORDY_COLUMNS = 15;
/** On a board larger than this, the numbers of empty squares would outshine the cats. */
const BRIGHT_SIZE = 4;
/** Fewer cats than this are not worth a forecast. */
const NOTICEABLE_CATS = 0.05;

/** What is expected on a square after the selected move. */
function forecastOf({ coaching }: Markings, square: Square): string {
  const cats = coaching?.forecasts.find((each) => each.square === square)?.cats ?? 0;
  return cats < NOTICEABLE_CATS ? '' : `→${cats >= 9.95 ? Math.round(cats) : cats.toFixed(1)}`;
}

function numberTone({ board }: Lawn, markings: Markings, square: Square): Tone {
  const { cats, dog } = markings.snapshot;
  if (square === markings.cursor) return 'yellow';
  if (outOfReach(markings, square)) return 'greyDim';
  if (board.size <= BRIGHT_SIZE) return 'plain';
  return square === dog || cats.includes(square) ? 'grey' : 'greyDim';
}

/** On the rail above a square: its number and the coach's verdict, then a thing's sign, a forecast or a head count. */
export function paintLabel(
  surface: Surface,
  lawn: Lawn,
  markings: Markings,
  square: Square,
  on: Tone | undefined,
): void {
  const { column, row, columns, rows } = lawn.inside(square);
  const pad = columns >= WORDY_COLUMNS ? ' ' : '';
  const tone = numberTone(lawn, markings, square);
  const look = { tone, bold: !tone.startsWith('grey'), inverse: square === markings.cursor };
  let end = surface.text(column, row - 1, `${pad}${square}${pad}`, look);
  const { things } = markings.snapshot.puzzle ?? {};
  const fixture = fixtureOn(things, square);
  const verdict = verdictOf(markings, square);
  if (verdict) {
    const words = pad && !fixture ? `${verdict.sign} ${verdict.word} ` : verdict.sign;
    end = surface.text(end, row - 1, words, { tone: verdict.hue, bold: verdict.merit === 1 });
  }
  const cats = markings.snapshot.cats.filter((cat) => cat === square).length;
  const forecast = forecastOf(markings, square);
  const start = (text: string) => column + columns - text.length;
  const fenced = things?.fences.some(([low, high]) => low === square && high !== low + 1);
  if (fixture) {
    // Enough of a fence must be left to be seen.
    const space = column + columns - end - (fenced ? 2 : 0);
    const { sign, word, hue } = fixture;
    const text =
      [` ${sign} ${word} `, word.length + 1 < space ? ` ${word}` : sign, sign].find(({ length }) => length <= space) ??
      sign.charAt(0);
    surface.text(start(text), row - 1, text, { tone: hue, bold: true });
  } else if (forecast && start(forecast) > end) {
    surface.text(start(forecast), row - 1, forecast, { tone: 'pink', bold: true });
  } else if (forecast) surface.text(start(forecast), row + rows - 1, cats > 0 ? '' : forecast, { tone: 'pink', on });
  else if (pad && cats > 1 && !verdict && !markings.coaching && !fenced) {
    const count = ` ${counted(cats, 'cat')} `;
    surface.text(start(count) - 1, row - 1, count, { tone: 'grey' });
  }
}
