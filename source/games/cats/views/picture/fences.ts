import type { Look } from '../../../../canvas/cell.js';
import type { Surface } from '../../../../canvas/surface.js';
import type { Hue, Tone } from '../../../../canvas/tone.js';
import { counted } from '../../../../core/wording.js';
import type { Square } from '../../engine/board.js';
import type { CatsSnapshot } from '../../engine/snapshot.js';
import type { Counsel } from '../counsel.js';
import type { Ground } from './animals.js';
import type { Lawn } from './lawn.js';

/** A fence this long has room for words. */
const WORDY_COLUMNS = 15;
/** Fewer cats than this are not worth a forecast. */
const NOTICEABLE_CATS = 0.05;

/** The coach's verdicts, each with the least merit that earns it. */
export const VERDICTS: readonly { merit: number; sign: string; word: string; hue: Hue }[] = [
  { merit: 1, sign: '★', word: 'best', hue: 'green' },
  { merit: 0.6, sign: '+', word: 'good', hue: 'cyan' },
  { merit: 0.3, sign: '~', word: 'fair', hue: 'yellow' },
  { merit: 0, sign: '-', word: 'poor', hue: 'red' },
];

export interface Markings {
  readonly snapshot: Pick<CatsSnapshot, 'mode' | 'cats' | 'dog' | 'legal'>;
  readonly cursor: Square | null;
  readonly counsel: Counsel | null;
}

function verdictOf({ counsel }: Markings, square: Square) {
  const rating = counsel?.advice.ratings.find((each) => each.square === square);
  return rating && VERDICTS.find(({ merit }) => rating.merit >= merit);
}

const outOfReach = ({ snapshot: { legal } }: Markings, square: Square) => legal.length > 0 && !legal.includes(square);

function washOf({ board }: Lawn, markings: Markings, square: Square): Tone | undefined {
  const verdict = verdictOf(markings, square);
  if (verdict) return `${verdict.hue}Wash`;
  const { cats, legal } = markings.snapshot;
  if (cats.every((cat) => cat === square)) return 'yellowWash';
  if (legal.length > 0 && legal.length < board.last) return legal.includes(square) ? 'blueWash' : undefined;
  return (board.column(square) + board.row(square)) % 2 === 0 ? 'greyWash' : undefined;
}

function paintRails(surface: Surface, lawn: Lawn): void {
  const { area, board } = lawn;
  const { columns, rows } = lawn.inside(1);
  const rail = ([left, post, right]: string, fill: string) =>
    `${left}${Array.from({ length: board.size }, () => fill.repeat(columns)).join(post)}${right}`;
  const [between, fence] = [rail('│││', ' '), rail('├┼┤', '─')];
  for (let row = 0; row < area.rows; row++) {
    const edge = row === 0 ? rail('╭┬╮', '─') : row === area.rows - 1 ? rail('╰┴╯', '─') : null;
    surface.text(area.column, area.row + row, edge ?? (row % (rows + 1) === 0 ? fence : between), { tone: 'greyDim' });
  }
}

function paintCursor(surface: Surface, lawn: Lawn, square: Square): void {
  const { column, row, columns, rows } = lawn.inside(square);
  const look: Look = { tone: 'yellow', bold: true };
  surface.text(column - 1, row - 1, `╔${'═'.repeat(columns)}╗`, look);
  surface.text(column - 1, row + rows, `╚${'═'.repeat(columns)}╝`, look);
  for (let down = 0; down < rows; down++) {
    for (const side of [column - 1, column + columns]) surface.text(side, row + down, '║', look);
  }
}

/** What is expected on a square after the selected move. */
function forecastOf({ snapshot, counsel }: Markings, square: Square): string {
  const cats = counsel?.forecasts.find((each) => each.square === square)?.cats ?? 0;
  if (cats < NOTICEABLE_CATS) return '';
  return `→${snapshot.mode === 'puzzle' || cats >= 9.95 ? Math.round(cats) : cats.toFixed(1)}`;
}

/** On the fence above a square: its number, then the coach's verdict and forecast, or else a head count. */
function paintLabel(surface: Surface, lawn: Lawn, markings: Markings, square: Square, on: Tone | undefined): void {
  const { column, row, columns, rows } = lawn.inside(square);
  const pad = columns >= WORDY_COLUMNS ? ' ' : '';
  const selected = square === markings.cursor;
  const tone = selected ? 'yellow' : outOfReach(markings, square) ? 'greyDim' : 'plain';
  let end = surface.text(column, row - 1, `${pad}${square}${pad}`, {
    tone,
    bold: tone !== 'greyDim',
    inverse: selected,
  });
  const verdict = verdictOf(markings, square);
  if (verdict) {
    const words = pad ? `${verdict.sign} ${verdict.word} ` : verdict.sign;
    end = surface.text(end, row - 1, words, { tone: verdict.hue, bold: verdict.merit === 1 });
  }
  const cats = markings.snapshot.cats.filter((cat) => cat === square).length;
  const forecast = forecastOf(markings, square);
  const start = (text: string) => column + columns - text.length;
  if (forecast && start(forecast) > end) surface.text(start(forecast), row - 1, forecast, { tone: 'pink', bold: true });
  else if (forecast) surface.text(start(forecast), row + rows - 1, cats > 0 ? '' : forecast, { tone: 'pink', on });
  else if (pad && cats > 1 && !markings.counsel) {
    const count = ` ${counted(cats, 'cat')} `;
    surface.text(start(count) - 1, row - 1, count, { tone: 'grey' });
  }
}

/** Paints the empty board, and returns the ground that it leaves for the animals. */
export function paintFences(surface: Surface, lawn: Lawn, markings: Markings): Ground {
  const { squares } = lawn.board;
  const washes = squares.map((square) => washOf(lawn, markings, square));
  paintRails(surface, lawn);
  if (markings.cursor !== null) paintCursor(surface, lawn, markings.cursor);
  for (const square of squares) {
    const [inside, wash] = [surface.part(lawn.inside(square)), washes[square - 1]];
    if (wash) inside.fill(wash);
    if (outOfReach(markings, square)) {
      for (let row = 0; row < inside.rows; row++) {
        inside.text(row % 2 === 0 ? 0 : -2, row, '·   '.repeat(inside.columns), { tone: 'greyDim' });
      }
    }
    paintLabel(surface, lawn, markings, square, wash);
  }
  return (column, row) => {
    const square = lawn.squareAt(column, row);
    if (square === null) return undefined;
    const inside = lawn.inside(square);
    return column >= inside.column && row >= inside.row ? washes[square - 1] : undefined;
  };
}
