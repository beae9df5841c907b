import { PHYSICS } from '../../arcade/tuning.js';
import type { Point } from '../../field.js';
import { Shot } from '../../objects/shot.js';
import { type Arena, type Blow, Foe } from '../foes/foe.js';
import type { FoeKind, Guard } from '../snapshot.js';
import { FLINCH } from '../tuning.js';

const SHOT_PHYSICS = { ...PHYSICS, shot: { radius: 4, speed: 0, lifetime: 150 } };

/** A piece of a boss, which flinches when it is hit. */
abstract class Piece extends Foe {
  private hitAt = -FLINCH;

  override suffer(blow: Blow): boolean {
    if (this.age - this.hitAt < FLINCH || !super.suffer(blow)) return false;
    this.hitAt = this.age;
    return true;
  }
}

/** A piece that goes where its boss sends it. */
export class Limb extends Piece {
  constructor(
    readonly kind: FoeKind,
    { x, y }: Point,
    radius: number,
    guard: Guard,
  ) {
    super({ x, y, vx: 0, vy: 0 }, radius);
    this.guard = guard;
  }
}

/** The piece whose fall ends the wave. */
export abstract class Heart extends Piece {
  protected readonly fullHealth = this.health;

  /** What is left of the whole boss, from 1 to 0. */
  get left(): number {
    return this.health / this.fullHealth;
  }

  protected fire(arena: Arena, way: Point, speed: number): void {
    const [x, y] = [this.x + way.x * this.radius, this.y + way.y * this.radius];
    arena.addShot(new Shot(x, y, way.x * speed, way.y * speed, SHOT_PHYSICS));
  }
}

/** Ticks until a cycle's end once that is near, and else 0. */
export function countdown(age: number, cycle: number, warning: number): number {
  const left = cycle - (age % cycle);
  return left <= warning ? left : 0;
}
