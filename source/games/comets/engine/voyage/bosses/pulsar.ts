import type { Point } from '../../field.js';
import { TAU } from '../../sine.js';
import type { Arena } from '../foes/foe.js';
import { Hunter } from '../foes/hunter.js';
import { BOUNTY, PULSAR, WELL } from '../tuning.js';
import { along, stepFrom, towards, turned } from '../vectors.js';
import { Heart, Limb } from './boss.js';

const { open, warning, sweep } = PULSAR;
const SPARK_RADIUS = 8;
const RING = { shots: 20, speed: 2.8 };
const VOLLEY = { every: 65, speed: 4.2, skews: [-0.16, 0, 0.16] };
const PULL = { reach: 520, strength: 0.8 * WELL.pull };

/** Opens and fires; shuts, and drags the ship into its sweeping beams; then bursts in a ring and opens again. */
export class Pulsar extends Heart {
  readonly kind = 'pulsar';
  private beams: readonly (readonly Limb[])[] = [];
  private turn = 0;

  constructor(arena: Arena, toughness: number) {
    super({ x: 740, y: 240, vx: -0.22, vy: 0 }, PULSAR.radius, Math.round(toughness * PULSAR.health), 3 * BOUNTY.boss);
    this.facing = along(this.turn);
    arena.add(this);
  }

  protected override act(arena: Arena): void {
    const beat = this.age % (open + warning + sweep);
    this.guard = beat < open ? 'open' : 'shut';
    this.warning = beat < open ? 0 : Math.max(0, open + warning - beat);
    if (beat === 0) this.burst(arena);
    else if (beat < open && beat % VOLLEY.every === 0) this.shoot(arena);
    else if (beat === open + warning) this.light(arena);
    else if (beat > open + warning) this.sweep(arena);
  }

  private shoot(arena: Arena): void {
    if (arena.ship)
      for (const skew of VOLLEY.skews) this.fire(arena, turned(towards(this, arena.ship), skew), VOLLEY.speed);
  }

  private light(arena: Arena): void {
    this.beams = Array.from({ length: PULSAR.beams }, (_, beam) =>
      Array.from(
        { length: PULSAR.sparks },
        (_, spark) => new Limb('spark', this.placeOf(this.wayOf(beam), spark), SPARK_RADIUS, 'hollow'),
      ),
    );
    for (const spark of this.beams.flat()) arena.add(spark);
  }

  private sweep(arena: Arena): void {
    this.turn += this.left < 0.5 ? -1.3 * PULSAR.spin : PULSAR.spin;
    this.facing = along(this.turn);
    arena.pull(this, PULL.reach, PULL.strength);
    for (const [beam, sparks] of this.beams.entries()) {
      const way = this.wayOf(beam);
      for (const [index, spark] of sparks.entries()) spark.headFor(this.placeOf(way, index));
    }
  }

  private burst(arena: Arena): void {
    for (const spark of this.beams.flat()) spark.health = 0;
    this.beams = [];
    for (let shot = 0; shot < RING.shots; shot++)
      this.fire(arena, along(this.turn + (shot / RING.shots) * TAU), RING.speed);
    for (const vx of [-1, 1])
      arena.add(new Hunter({ x: this.x + vx * 70, y: this.y, vx, vy: 0 }, this.left < 0.5 ? 2 : 1.4, 0));
  }

  private wayOf(beam: number): Point {
    return along(this.turn + (beam / PULSAR.beams) * TAU);
  }

  private placeOf(way: Point, spark: number): Point {
    return stepFrom(this, way, this.radius + (spark + 1) * PULSAR.apart);
  }
}
