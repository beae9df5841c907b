import { Random } from '../../../../kit/rules/random.js';
import { type Comet, LargeComet } from '../objects/comet.js';
import type { Physics } from '../objects/physics.js';
import { cosine, sine, TAU } from '../sine.js';
import type { Body } from '../snapshot.js';
import type { Swarm } from '../swarm.js';
import { clearanceAround } from './sweep.js';
import { FIELD, HEARTBEAT, PHYSICS, TICKS_PER_SECOND, WAVES } from './tuning.js';

/** One wave. All its chance comes from streams named by its number, so nothing done in earlier waves can change it. */
export class Wave {
  /** Ticks since its comets set off: negative during the pause before. */
  age: number;
  readonly fragments: Random;
  readonly saucers: Random;
  readonly pickups: Random;
  private unseen: readonly Comet[];

  constructor(
    seed: string,
    readonly number: number,
    comets = cometsInWave(number),
  ) {
    const stream = (name: string) => new Random(seed, `wave ${number} ${name}`);
    this.age = number === 1 ? -WAVES.firstPause : -WAVES.pause;
    this.fragments = stream('fragments');
    this.saucers = stream('saucers');
    this.pickups = stream('pickups');
    this.unseen = formation(number, comets, stream('comets'));
  }

  get allArrived(): boolean {
    return this.unseen.length === 0;
  }

  get beatsPerTick(): number {
    if (this.age < 0) return 0;
    const { slowest, fastest, rise } = HEARTBEAT;
    return (slowest + (fastest - slowest) * Math.min(1, this.age / rise)) / TICKS_PER_SECOND;
  }

  /**
   * A comet that would appear too near a ship flies on, unseen and harmless, and appears once it is clear.
   * So its path is the same for every player, wherever their ship is.
   */
  step(swarm: Swarm, ships: readonly Body[]): void {
    if (++this.age < 0 || this.allArrived) return;
    this.unseen = this.unseen.filter((comet) => {
      if (this.age > 0) comet.move();
      if (ships.some((ship) => clearanceAround(ship, [comet], WAVES.lookAhead) < WAVES.clearance)) return true;
      swarm.add(comet);
      return false;
    });
  }
}

export function cometsInWave(wave: number): number {
  return Math.min(WAVES.mostComets, WAVES.firstCount + wave - 1);
}

/** Large comets spaced along the field's edges, as in the arcade original. */
function formation(wave: number, count: number, random: Random): Comet[] {
  const pace = 1 + WAVES.speedUp * (wave - 1);
  const physics = quickened(pace);
  return Array.from({ length: count }, (_, index) => {
    const { x, y, vx, vy } = courseFromEdge(index, count, pace, random);
    return new LargeComet(x, y, vx, vy, physics);
  });
}

/** Where one of so many comets sets off, and how fast. */
export function courseFromEdge(index: number, count: number, pace: number, random: Random): Omit<Body, 'radius'> {
  const along = ((index + random.between(0.2, 0.8)) / count) * (FIELD.width + FIELD.height);
  const [x, y] = along < FIELD.width ? [along, 0] : [0, along - FIELD.width];
  // Never close to an axis, along which a comet would ride the edge, half hidden, for ever.
  const direction = ((random.below(4) + random.between(0.2, 0.8)) / 4) * TAU;
  const speed = pace * random.between(...WAVES.speed);
  return { x, y, vx: speed * sine(direction), vy: speed * cosine(direction) };
}

export function quickened(pace: number): Physics {
  const scaled = ([slowest, fastest]: readonly [number, number]) => [slowest * pace, fastest * pace] as const;
  const { Large, Medium } = PHYSICS.fragmentSpeed;
  return { ...PHYSICS, fragmentSpeed: { Large: scaled(Large), Medium: scaled(Medium) } };
}
