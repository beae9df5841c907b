import type { Random } from '../../../kit/rules/random.js';
import type { Comet } from './objects/comet.js';
import type { SpaceObject } from './objects/space-object.js';

const NONE: readonly Comet[] = [];
/** In field units: more than any rounding error. */
const SLACK = 1;

/** A match's comets, in the order in which they appeared. */
export class Swarm {
  private readonly list: Comet[] = [];
  private lastId = 0;

  get comets(): readonly Comet[] {
    return this.list;
  }

  add(comet: Comet): void {
    comet.id = ++this.lastId;
    this.list.push(comet);
  }

  /** Takes a comet out, and returns its fragments, which join the end of the list. */
  shatter(comet: Comet, random: Random): readonly Comet[] {
    this.list.splice(this.list.indexOf(comet), 1);
    const fragments = comet.explode(random);
    for (const fragment of fragments) this.add(fragment);
    return fragments;
  }

  /** The few comets, if any, that a thing may be touching or may have met in its last move. The exact tests are dearer. */
  near({ x, y, vx, vy, radius, field: { width, height } }: SpaceObject): readonly Comet[] {
    let near: Comet[] | undefined;
    for (const comet of this.list) {
      const reach = radius + comet.radius + SLACK;
      const across = Math.abs(x - comet.x);
      if (across > reach + Math.abs(vx - comet.vx) && across < width - reach - Math.abs(vx - comet.vx)) continue;
      const down = Math.abs(y - comet.y);
      if (down > reach + Math.abs(vy - comet.vy) && down < height - reach - Math.abs(vy - comet.vy)) continue;
      near ??= [];
      near.push(comet);
    }
    return near ?? NONE;
  }

  /** The first comet that overlaps a thing. */
  touching(thing: SpaceObject): Comet | undefined {
    return this.near(thing).find((comet) => comet.overlapping(thing));
  }

  move(): void {
    for (const comet of this.list) comet.move();
  }
}
