import type { Look } from '../../../../kit/canvas/look.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Tone } from '../../../../kit/canvas/tone.js';
import type { Square } from '../../engine/board.js';
import type { Ground } from './animals.js';
import { paintLabel } from './label.js';
import type { Lawn } from './lawn.js';
import { type Home, type Markings, outOfReach, verdictOf } from './markings.js';
import { FIXTURES, fixtureOn, paintFence } from './things.js';

function washOf({ board }: Lawn, markings: Markings, square: Square): Tone | undefined {
  const hue = (verdictOf(markings, square) ?? markings.homeOn?.(square))?.hue;
  if (hue) return `${hue}Wash`;
  const { cats, legal } = markings.snapshot;
  if (cats.every((cat) => cat === square)) return 'yellowWash';
  const fixture = fixtureOn(markings.snapshot.puzzle?.things, square);
  if (fixture) return `${fixture.hue}Wash`;
  if (legal.length > 0 && legal.length < board.last) return legal.includes(square) ? 'blueWash' : undefined;
  return (board.column(square) + board.row(square)) % 2 === 0 ? 'greyWash' : undefined;
}

export const PENCIL: Look = { tone: 'cyan', bold: true };

/** In pencil they are dashed, so that a sketch is never taken for the game. */
function paintRails(surface: Surface, lawn: Lawn, pencil = false): void {
  const { area, board } = lawn;
  const { columns, rows } = lawn.inside(1);
  const rail = ([left, post, right]: string) =>
    `${left}${Array.from({ length: board.size }, () => (pencil ? '-' : '─').repeat(columns)).join(post)}${right}`;
  const look: Look = pencil ? PENCIL : { tone: 'greyDim' };
  for (let row = 0; row < area.rows; row++) {
    if (row % (rows + 1) === 0) {
      surface.text(area.column, area.row + row, rail(row === 0 ? '╭┬╮' : row === area.rows - 1 ? '╰┴╯' : '├┼┤'), look);
    } else {
      for (let post = 0; post < area.columns; post += columns + 1)
        surface.text(area.column + post, area.row + row, pencil ? ':' : '│', look);
    }
  }
}

/** `strokes` are its four corners, its top and its side. */
function paintFrame(surface: Surface, lawn: Lawn, square: Square, tone: Tone, strokes: string): void {
  const { column, row, columns, rows } = lawn.inside(square);
  const [look, level] = [{ tone, bold: true }, strokes.charAt(4).repeat(columns)];
  surface.text(column - 1, row - 1, `${strokes[0]}${level}${strokes[1]}`, look);
  surface.text(column - 1, row + rows, `${strokes[2]}${level}${strokes[3]}`, look);
  for (let down = 0; down < rows; down++) {
    for (const side of [column - 1, column + columns]) surface.text(side, row + down, strokes.charAt(5), look);
  }
}

function paintHome(inside: Surface, { mark, hue, hatch }: Home): void {
  const on = `${hue}Wash` as const;
  for (let row = 0; row < inside.rows; row++)
    inside.text(-(row % 2), row, hatch.repeat(inside.columns), { tone: `${hue}Dim`, on });
  inside.centredText(inside.rows >> 1, inside.columns >= 8 ? ` ${mark} home ` : ` ${mark} `, {
    tone: hue,
    bold: true,
    on,
  });
}

/** Paints the empty board, and returns the ground that it leaves for the animals. */
export function paintGround(surface: Surface, lawn: Lawn, markings: Markings): Ground {
  const { squares } = lawn.board;
  const washes = squares.map((square) => washOf(lawn, markings, square));
  paintRails(surface, lawn, markings.pencil);
  if (markings.own) paintFrame(surface, lawn, markings.own.square, markings.own.hue, '┏┓┗┛━┃');
  if (markings.cursor) paintFrame(surface, lawn, markings.cursor, 'yellow', '╔╗╚╝═║');
  const { things } = markings.snapshot.puzzle ?? {};
  for (const fence of things?.fences ?? []) paintFence(surface, lawn, fence, markings.glyphs);
  for (const square of squares) {
    const [inside, wash] = [surface.part(lawn.inside(square)), washes[square - 1]];
    if (wash) inside.fill(wash);
    const home = markings.homeOn?.(square);
    if (home) {
      if (!markings.snapshot.cats.includes(square) && markings.snapshot.dog !== square) paintHome(inside, home);
    } else if (outOfReach(markings, square)) {
      for (let row = 0; row < inside.rows; row++) {
        inside.text(row % 2 === 0 ? 0 : -2, row, '·   '.repeat(inside.columns), { tone: 'greyDim' });
      }
    }
    const fixture = fixtureOn(things, square);
    // A flap's door would show between the words that its cats wear.
    if (fixture && !(fixture === FIXTURES.flaps && markings.snapshot.cats.includes(square)))
      fixture.paint(inside, { tone: outOfReach(markings, square) ? `${fixture.hue}Dim` : fixture.hue, on: wash });
    paintLabel(surface, lawn, markings, square, wash);
  }
  return (column, row) => {
    const square = lawn.squareAt(column, row);
    return square === null || lawn.isRail(column, row) ? undefined : washes[square - 1];
  };
}
