import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Square } from '../../engine/board.js';
import type { CatMove } from '../../engine/move-rule.js';
import { paintBanner, paintConfetti } from './cheer.js';
import { paintGround } from './ground.js';
import { CHEER_MS, type Herd, paintHerd, TRAVEL_MS } from './herd.js';
import type { Lawn } from './lawn.js';
import type { Markings } from './markings.js';
import { paintArrivals, paintPaths } from './paths.js';

/** All that is on a board, in any mode. */
export interface Picture extends Herd, Markings {
  /** Where each cat would go after the selected move. */
  readonly foreseen?: readonly CatMove[];
  /** After a win: the square that confetti bursts from, and those that a banner must keep clear of, if it has one. */
  readonly win?: { readonly pen: Square; readonly banner: readonly Square[] | null };
}

/** Says whether the picture is still moving. */
export function paintBoard(surface: Surface, lawn: Lawn, picture: Picture): boolean {
  const { travel, calm, glyphs, win, foreseen = [] } = picture;
  const rested = (travel?.elapsedMs ?? Number.POSITIVE_INFINITY) - TRAVEL_MS;
  // The paths start from where the cats have come to rest.
  const paths = rested < 0 ? [] : foreseen;
  const ground = paintGround(surface, lawn, picture);
  if (win && rested >= 0) {
    paintConfetti(surface, lawn, win.pen, calm ? CHEER_MS : rested, ground);
    if (win.banner) paintBanner(surface, lawn, win.banner, glyphs);
  }
  paintPaths(surface, lawn, paths, ground);
  paintHerd(surface, lawn, picture, ground);
  paintArrivals(surface, lawn, paths);
  return rested < (win && !calm ? CHEER_MS : 0);
}
