import type { CometSize } from '../objects/physics.js';

/** A comet as a layout describes it. */
export interface CometSpec {
  readonly size: CometSize;
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
}

/** The clean form of a layout: a line for each comet, each line ended. */
export function makeLayout(comets: readonly CometSpec[]): string {
  return comets.map(({ size, x, y, vx, vy }) => `${size} ${x} ${y} ${vx} ${vy}\n`).join('');
}
