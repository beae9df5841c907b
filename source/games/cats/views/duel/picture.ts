import type { GlyphSet } from '../../../../kit/canvas/glyphs.js';
import type { Look } from '../../../../kit/canvas/look.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Hue } from '../../../../kit/canvas/tone.js';
import type { DuelSnapshot } from '../../engine/duel/duel-engine.js';
import { type DuelPosition, homeAt, homeOf, type Pair, SIDES, type Side } from '../../engine/duel/rules.js';
import { MARKS } from '../../engine/duel/wording.js';
import { letterOf } from '../../engine/wording.js';
import { type Ground, MOODS, paintCat, paintDog, type Spot } from '../picture/animals.js';
import { artsOf } from '../picture/art.js';
import { seat } from '../picture/crowd.js';
import { between, HOP_MS, TRAVEL_MS, type Travel } from '../picture/herd.js';
import type { Lawn } from '../picture/lawn.js';

/** No cat has a coat of these. Without colour the marks and the hatching tell the sides apart. */
export const HUES: Pair<Hue> = ['red', 'green'];
const HATCHES: Pair<string> = ['/ ', '\\ '];
/** The dog walks, and then the cats hop. */
const WALK_MS = TRAVEL_MS - HOP_MS;

export const badgeOf = (side: Side): Look => ({ tone: HUES[side], bold: true, inverse: true });

export interface Field {
  readonly snapshot: DuelSnapshot;
  readonly travel: Travel<DuelPosition> | null;
  readonly glyphs: GlyphSet;
  readonly calm: boolean;
}

/** Paints the homes over the bare board, and returns the ground that they leave for the animals. */
export function paintHomes(surface: Surface, lawn: Lawn, { cats, dogs }: DuelPosition, ground: Ground): Ground {
  for (const side of SIDES) {
    const on = `${HUES[side]}Wash` as const;
    for (const square of homeOf(side)) {
      const inside = surface.part(lawn.inside(square));
      inside.fill(on);
      if (cats.includes(square) || dogs.includes(square)) continue;
      const hatch = HATCHES[side].repeat(inside.columns);
      for (let row = 0; row < inside.rows; row++) inside.text(-(row % 2), row, hatch, { tone: `${HUES[side]}Dim`, on });
      const sign = inside.columns >= 8 ? ` ${MARKS[side]} home ` : ` ${MARKS[side]} `;
      inside.centredText(inside.rows >> 1, sign, { tone: HUES[side], bold: true, on });
    }
  }
  return (column, row) => {
    const square = lawn.squareAt(column, row);
    const side = square === null || lawn.isRail(column, row) ? null : homeAt(square);
    return side === null ? ground(column, row) : `${HUES[side]}Wash`;
  };
}

/** The dogs never share a square, so each is seated as if it were the only one. */
function seatAll(lawn: Lawn, { cats, dogs }: DuelPosition, glyphs: GlyphSet) {
  const arts = artsOf(glyphs).filter(({ cat }) => cat.some((line) => /[TM]/.test(line)));
  const seatings = dogs.map((dog) => seat(lawn, { cats, dog }, arts, 'apart'));
  const seatingOf = (square: number | null) => seatings[square === dogs[1] ? 1 : 0];
  return {
    dogs: seatings.map(({ dog }) => dog),
    cats: cats.map((square, cat) => seatingOf(square)?.cats[cat]),
    counts: seatings.flatMap((each) =>
      each.counts.filter(({ column, row }) => seatingOf(lawn.squareAt(column, row)) === each),
    ),
  };
}

/** A dog wears its mark on its collar. One that is a single row high is only its mark. */
function paintMarkedDog(surface: Surface, spot: Spot, side: Side, { ending }: DuelSnapshot, ground: Ground): void {
  const { column, row, art } = spot;
  const mark = MARKS[side];
  const mood = !ending || ending.winner === 'neither' ? 'watchful' : ending.winner === side ? 'happy' : 'smug';
  if (art.rows > 1) paintDog(surface, spot, mood, ground);
  const tag = [`DOG ${mark}`, `[${mark}]`].find(({ length }) => length <= art.columns) ?? mark;
  const [head = ''] = art.dog;
  const middle = art.rows > 1 ? head.search(/\S/) + head.trimEnd().length : art.columns;
  const collar = art.dog.findIndex((line) => line.includes('C'));
  surface.text(column + ((middle - tag.length) >> 1), row + (collar < 0 ? art.rows - 1 : collar), tag, badgeOf(side));
}

export function paintAnimals(surface: Surface, lawn: Lawn, field: Field, ground: Ground): void {
  const { snapshot, travel, glyphs, calm } = field;
  const elapsed = travel?.elapsedMs ?? Number.POSITIVE_INFINITY;
  const after = seatAll(lawn, snapshot, glyphs);
  const before = travel && elapsed < TRAVEL_MS ? seatAll(lawn, travel.from, glyphs) : null;
  const along = (from: Spot | null | undefined, to: Spot, share: number, hopRows: number) =>
    !from || share >= 1 ? to : share <= 0 ? from : between(from, to, share, hopRows);

  for (const side of SIDES) {
    const to = after.dogs[side];
    if (to) paintMarkedDog(surface, along(before?.dogs[side], to, elapsed / WALK_MS, 0), side, snapshot, ground);
  }
  for (const [cat, to] of after.cats.entries()) {
    if (!to || (to.hidden && !before)) continue;
    const move = snapshot.moves[cat];
    const hopRows = calm || !move || move.from === move.to ? 0 : to.art.rows / 3;
    const isHome = homeAt(snapshot.cats[cat] ?? 0) !== null;
    const mood = isHome ? 'happy' : move ? MOODS[move.reason] : 'watchful';
    const spot = along(before?.cats[cat], to, (elapsed - WALK_MS) / HOP_MS, hopRows);
    paintCat(surface, spot, { cat, mood, letter: letterOf(cat) }, ground);
  }
  for (const { column, row, text } of before ? [] : after.counts) {
    surface.text(column, row, text, { bold: true, on: ground(column, row) });
  }
}
