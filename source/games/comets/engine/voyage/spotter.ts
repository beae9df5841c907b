import { FIELD } from '../arcade/tuning.js';
import type { Body } from '../snapshot.js';

/** More than a fragment flies in a tick, so that the place of a broken comet stands for its fragments too. */
const SLACK = 10;

/**
 * Tells quickly that nothing is near a place, which is nearly always so. Dozens of shots ask about dozens of targets
 * on every tick, and bare numbers in one array are several times quicker to ask than objects of a dozen classes.
 */
export class Spotter {
  /** Each target's x, y and reach in turn. */
  private readonly places: number[] = [];
  private length = 0;

  forget(): void {
    this.length = 0;
  }

  note({ x, y, vx, vy, radius }: Body): void {
    const { places } = this;
    places[this.length++] = x;
    places[this.length++] = y;
    places[this.length++] = radius + Math.abs(vx) + Math.abs(vy) + SLACK;
  }

  /** False only if the body cannot have met a target in its last move. */
  mayHaveMet({ x, y, vx, vy, radius }: Body): boolean {
    const { places, length } = this;
    const own = radius + Math.abs(vx) + Math.abs(vy);
    for (let at = 0; at < length; at += 3) {
      const reach = own + (places[at + 2] ?? 0);
      const across = Math.abs(x - (places[at] ?? 0));
      if (across > reach && FIELD.width - across > reach) continue;
      const down = Math.abs(y - (places[at + 1] ?? 0));
      if (down <= reach || FIELD.height - down <= reach) return true;
    }
    return false;
  }
}
