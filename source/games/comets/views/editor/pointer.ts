import type { MouseEvent } from '../../../../kit/terminal/events.js';
import { distance, gap, type Point } from '../../engine/field.js';
import { aimed, movedTo, placeAfter, resized } from '../../engine/levels/editing/adjust.js';
import { CLASSIC_PHYSICS } from '../../engine/objects/physics.js';
import { ARROW_FRAMES } from '../levels/layout-picture.js';
import type { Drawing } from './drawing.js';

/** What the arrow keys and a drag change: the comet's place, or its velocity. */
export type Tool = 'move' | 'aim';

const { field, cometRadius } = CLASSIC_PHYSICS;
const tenths = (value: number) => Math.round(value * 10) / 10;

interface Drag {
  readonly tool: Tool;
  /** Where the button went down. */
  readonly from: Point;
  /** Where the comet was then, or the tip of its arrow. */
  readonly held: Point;
}

/** The mouse on the field. Places are whole units, and `cell` is the height of a cell in them. */
export class Pointer {
  private drag: Drag | null = null;

  constructor(private readonly drawing: Drawing) {}

  hear({ action, button }: MouseEvent, at: Point, tool: Tool, cell: number): void {
    const isOnField = at.x >= 0 && at.x < field.width && at.y >= 0 && at.y < field.height;
    if (action === 'move' && button === 'left') this.dragTo(at);
    else this.drag = null;
    if (action !== 'press' || !isOnField) return;

    if (button === 'left') this.take(at, tool, cell);
    else if (button === 'right' && this.pick(at, cell)) this.drawing.remove();
    else if (button === 'wheelUp' || button === 'wheelDown') {
      if (this.pick(at, cell)) this.drawing.change((comet) => resized(comet, button === 'wheelUp' ? -1 : 1));
    }
  }

  private take(at: Point, tool: Tool, cell: number): void {
    const { drawing } = this;
    const before = drawing.selected;
    const tip = before && placeAfter(before, ARROW_FRAMES);
    const toTip = tip ? distance(field, at, tip) : Infinity;
    // A short arrow lies inside its comet, whose middle must still be there to hold.
    if (before && tip && toTip <= cell && toTip < distance(field, at, before) - cell / 2) {
      this.drag = { tool: 'aim', from: at, held: tip };
    } else if (this.pick(at, cell) && drawing.selected) {
      const { x, y } = drawing.selected;
      const near = { x: x + gap(x, at.x, field.width), y: y + gap(y, at.y, field.height) };
      this.drag = { tool, from: at, held: tool === 'aim' ? near : { x, y } };
    } else {
      this.drag = { tool: 'aim', from: at, held: at };
      if (tool === 'aim' && before) this.dragTo(at);
      else drawing.add(at, this.drag);
    }
  }

  /** Selects the nearest comet under the pointer, if there is one. */
  private pick(at: Point, cell: number): boolean {
    const away = this.drawing.comets.map((comet) => {
      const apart = distance(field, at, comet);
      return apart <= Math.max(cometRadius[comet.size], cell * 0.75) ? apart : Infinity;
    });
    const least = Math.min(...away);
    if (least < Infinity) this.drawing.select(away.lastIndexOf(least));
    return least < Infinity;
  }

  private dragTo(at: Point): void {
    const { drag } = this;
    if (!drag) return;
    const to = { x: drag.held.x + at.x - drag.from.x, y: drag.held.y + at.y - drag.from.y };
    this.drawing.change(
      (comet) =>
        drag.tool === 'move'
          ? movedTo(comet, to)
          : aimed(comet, tenths((to.x - comet.x) / ARROW_FRAMES), tenths((to.y - comet.y) / ARROW_FRAMES)),
      drag,
    );
  }
}
