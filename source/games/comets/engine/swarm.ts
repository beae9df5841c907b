import type { Random } from '../../../core/random.js';
import type { Comet } from './objects/comet.js';
import type { SpaceObject } from './objects/space-object.js';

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

  /** The first comet that overlaps a thing. */
  touching(thing: SpaceObject): Comet | undefined {
    for (const comet of this.list) if (comet.overlapping(thing)) return comet;
    return undefined;
  }

  move(): void {
    for (const comet of this.list) comet.move();
  }
}
