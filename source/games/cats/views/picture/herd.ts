import type { GlyphSet } from '../../../../kit/canvas/glyphs.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Square } from '../../engine/board.js';
import { type CatLook, type DogLook, type Ground, paintCat, paintDog, type Spot } from './animals.js';
import { artsFor } from './art.js';
import { seat } from './crowd.js';
import type { Lawn } from './lawn.js';

/** The dog is there at once, unless it is one of a duel's two. The cats take a moment to notice, set off one after another, and hop across. */
const NOTICE_MS = 60;
const STAGGER_MS = 120;
export const HOP_MS = 300;
export const TRAVEL_MS = NOTICE_MS + STAGGER_MS + HOP_MS;
export const CHEER_MS = 2600;
const BOUNCE_MS = 200;

/** The latest turn, as something to watch. */
export interface Travel<From> {
  readonly from: From;
  readonly elapsedMs: number;
}

/** The animals of one position. */
export interface Cast {
  readonly cats: readonly (CatLook & { readonly square: Square })[];
  readonly dogs: readonly (DogLook & { readonly square: Square })[];
}

export interface Herd {
  readonly cast: Cast;
  readonly travel: Travel<Cast> | null;
  readonly glyphs: GlyphSet;
  readonly calm: boolean;
  /** Whether the cats bounce once they have landed. */
  readonly cheering?: boolean;
}

function seatAll(lawn: Lawn, { cats, dogs }: Cast, glyphs: GlyphSet) {
  const lettered = cats[0]?.letter !== undefined;
  const places = {
    cats: cats.map(({ square }) => square),
    dogs: dogs.map(({ square }) => square),
    named: dogs.length > 1,
  };
  return seat(lawn, places, artsFor(glyphs, lettered ? 'lettered' : 'plain'), lettered ? 'apart' : 'by number');
}

/** Part of the way from one seat to another, at the smaller of their sizes. */
export function between(from: Spot, to: Spot, share: number, hopRows: number): Spot {
  const art = from.art.rows < to.art.rows ? from.art : to.art;
  const eased = share * share * (3 - 2 * share);
  const along = (place: 'column' | 'row', length: 'columns' | 'rows') => {
    const [start, end] = [from[place] + from.art[length] / 2, to[place] + to.art[length] / 2];
    return start + (end - start) * eased - art[length] / 2;
  };
  const lift = hopRows * 4 * share * (1 - share);
  return { art, column: Math.round(along('column', 'columns')), row: Math.round(along('row', 'rows') - lift) };
}

export function paintHerd(surface: Surface, lawn: Lawn, herd: Herd, ground: Ground): void {
  const { cast, travel, glyphs, calm, cheering } = herd;
  const elapsed = travel?.elapsedMs ?? Number.POSITIVE_INFINITY;
  const after = seatAll(lawn, cast, glyphs);
  const before = travel && elapsed < TRAVEL_MS ? seatAll(lawn, travel.from, glyphs) : null;
  const bouncing = cheering && !before && !calm && elapsed < TRAVEL_MS + CHEER_MS;

  for (const [dog, look] of cast.dogs.entries()) {
    const [from, to] = [look.names && before?.dogs[dog], after.dogs[dog]];
    const share = elapsed / (TRAVEL_MS - HOP_MS);
    if (to) paintDog(surface, from && share < 1 ? between(from, to, share, 0) : to, look, ground);
  }
  for (const [cat, look] of cast.cats.entries()) {
    const [from, to] = [before?.cats[cat], after.cats[cat]];
    const share = (elapsed - NOTICE_MS - (STAGGER_MS * cat) / cast.cats.length) / HOP_MS;
    if (from && share <= 0) {
      if (!from.hidden) paintCat(surface, from, look, ground);
    } else if (from && to && share < 1) {
      const stays = travel?.from.cats[cat]?.square === look.square;
      paintCat(surface, between(from, to, share, calm || stays ? 0 : to.art.rows / 3), look, ground);
    } else if (to && !to.hidden) {
      const up = bouncing && to.art.rows > 1 ? Math.floor(elapsed / BOUNCE_MS) % 2 : 0;
      paintCat(surface, { ...to, row: to.row - up }, look, ground);
    }
  }
  for (const { column, row, text } of before ? [] : after.counts) {
    surface.text(column, row, text, { bold: true, on: ground(column, row) });
  }
}
