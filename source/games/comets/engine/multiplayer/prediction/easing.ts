import { type Field, gap, length, wrap } from '../../field.js';
import type { Body } from '../../snapshot.js';

/** The share of an error that is left after each tick: a tenth of it after ten. */
const KEPT = 0.8;
/** In field units. Anything further off has jumped, and is shown to jump. */
const MAX_ERROR = 60;
const NO_ERROR = 0.05;

type Turned = Body & { readonly angle?: number };

/** Shows things where they were thought to be, and slides them to where they are. Each has a number of its own. */
export class Easing {
  private readonly errors = new Map<number, { x: number; y: number; angle: number }>();

  constructor(private readonly field: Field) {}

  correct(id: number, before: Turned, after: Turned): void {
    const error = this.errors.get(id) ?? { x: 0, y: 0, angle: 0 };
    error.x += gap(after.x, before.x, this.field.width);
    error.y += gap(after.y, before.y, this.field.height);
    error.angle += gap(after.angle ?? 0, before.angle ?? 0, 2 * Math.PI);
    if (length(error.x, error.y) > MAX_ERROR) this.errors.delete(id);
    else this.errors.set(id, error);
  }

  tick(): void {
    for (const [id, error] of this.errors) {
      error.x *= KEPT;
      error.y *= KEPT;
      error.angle *= KEPT;
      if (length(error.x, error.y) + Math.abs(error.angle) < NO_ERROR) this.errors.delete(id);
    }
  }

  ease<Thing extends Turned>(id: number, thing: Thing): Thing {
    const error = this.errors.get(id);
    if (!error) return thing;
    const { width, height } = this.field;
    const moved = { ...thing, x: wrap(thing.x + error.x, width), y: wrap(thing.y + error.y, height) };
    return thing.angle === undefined ? moved : { ...moved, angle: thing.angle + error.angle };
  }
}
