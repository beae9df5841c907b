import type { GlyphSet } from '../../../../kit/canvas/glyphs.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
import { herded, signOf } from '../../engine/move-rule.js';
import { obeyed } from '../../engine/puzzle/yard.js';
import type { CatsSnapshot, Position } from '../../engine/snapshot.js';
import { letterOf } from '../../engine/wording.js';
import { type CatLook, type Ground, MOODS, paintCat, paintDog, type Spot } from './animals.js';
import { type Art, artsOf } from './art.js';
import { seat } from './crowd.js';
import type { Lawn } from './lawn.js';

/** The dog is there at once. The cats take a moment to notice, set off one after another, and hop across. */
const NOTICE_MS = 60;
const STAGGER_MS = 120;
export const HOP_MS = 300;
export const TRAVEL_MS = NOTICE_MS + STAGGER_MS + HOP_MS;
export const CHEER_MS = 2600;
const BOUNCE_MS = 200;

/** The latest turn, as something to watch. */
export interface Travel<From = Position> {
  readonly from: From;
  readonly elapsedMs: number;
}

export interface Herd {
  readonly snapshot: Pick<CatsSnapshot, 'mode' | 'cats' | 'dog' | 'moves'> & Partial<Pick<CatsSnapshot, 'puzzle'>>;
  readonly travel: Travel | null;
  readonly glyphs: GlyphSet;
  readonly calm: boolean;
}

/** A puzzle's cats must show their letters at every size, and other cats have none to show. */
function artsFor({ snapshot, glyphs }: Herd): readonly Art[] {
  const needed = snapshot.mode === 'puzzle' ? /[TM]/ : /L/;
  return artsOf(glyphs).filter(({ cat }) => cat.some((line) => needed.test(line)));
}

/** A puzzle's cat wears what it is about to do, which is not its roll if it is contrary or in a box. */
function deedOf({ cats, moves, puzzle }: Herd['snapshot'], cat: number): string | undefined {
  if (!puzzle) return moves[cat] && (moves[cat].roll ? signOf(moves[cat].roll) : 'hop!');
  const roll = puzzle.rolls[0]?.[cat];
  return roll && (puzzle.things.boxes.includes(cats[cat] ?? 0) ? 'sits' : obeyed(puzzle.things, cat, roll));
}

function lookOf(snapshot: Herd['snapshot'], cat: number, cheering: boolean): CatLook {
  const { mode, moves, puzzle } = snapshot;
  const move = moves[cat];
  return {
    cat,
    contrary: puzzle?.things.contrary.includes(cat),
    mood: cheering ? 'happy' : move ? MOODS[move.reason] : 'watchful',
    letter: mode === 'puzzle' ? letterOf(cat) : undefined,
    deed: cheering ? undefined : deedOf(snapshot, cat),
  };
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
  const { snapshot, travel, calm } = herd;
  const arts = artsFor(herd);
  const elapsed = travel?.elapsedMs ?? Number.POSITIVE_INFINITY;
  const telling = snapshot.mode === 'puzzle' ? 'apart' : 'by number';
  const after = seat(lawn, snapshot, arts, telling);
  const before = travel && elapsed < TRAVEL_MS ? seat(lawn, travel.from, arts, telling) : null;
  const cheering = !before && herded(snapshot.cats);
  const bouncing = cheering && !calm && elapsed < TRAVEL_MS + CHEER_MS;

  if (after.dog) paintDog(surface, after.dog, cheering ? 'happy' : 'watchful', ground);
  for (const [cat, to] of after.cats.entries()) {
    const from = before?.cats[cat];
    const share = (elapsed - NOTICE_MS - (STAGGER_MS * cat) / after.cats.length) / HOP_MS;
    const look = lookOf(snapshot, cat, cheering);
    if (from && share <= 0) {
      if (!from.hidden) paintCat(surface, from, look, ground);
    } else if (from && share < 1) {
      const stays = travel?.from.cats[cat] === snapshot.cats[cat];
      paintCat(surface, between(from, to, share, calm || stays ? 0 : to.art.rows / 3), look, ground);
    } else if (!to.hidden) {
      const up = bouncing && to.art.rows > 1 ? Math.floor(elapsed / BOUNCE_MS) % 2 : 0;
      paintCat(surface, { ...to, row: to.row - up }, look, ground);
    }
  }
  for (const { column, row, text } of before ? [] : after.counts) {
    surface.text(column, row, text, { bold: true, on: ground(column, row) });
  }
}
