import type { Point } from '../../field.js';
import { sine } from '../../sine.js';
import type { Arena } from '../foes/foe.js';
import { BOUNTY, SERPENT } from '../tuning.js';
import { towards, turned, unit } from '../vectors.js';
import { countdown, Heart, Limb } from './boss.js';

const SPEED = { whole: 1.3, bare: 3.4 };
const SPIT_SPEED = 3.4;

/** Its track, which winds across the field and slowly down it. */
const trackAt = (far: number): Point => ({ x: 560 + far * 0.85, y: 40 + far * 0.17 + 70 * sine(far / 95) });

/** Winds along one track, faster as it shortens. Only its last piece can be harmed. It rears up before it spits. */
export class Serpent extends Heart {
  readonly kind = 'serpent';
  private body: readonly Limb[];
  private readonly segmentHealth: number;
  private far = 0;

  constructor(arena: Arena, toughness: number) {
    super(
      { ...trackAt(0), vx: 1, vy: 0 },
      SERPENT.radius + 6,
      Math.round(toughness * SERPENT.headHealth),
      2 * BOUNTY.boss,
    );
    this.guard = 'shut';
    this.segmentHealth = Math.round(toughness * SERPENT.health);
    this.body = Array.from({ length: SERPENT.segments }, (_, index) => {
      const segment = new Limb('segment', trackAt(-(index + 1) * SERPENT.spacing), SERPENT.radius, 'shut');
      segment.health = this.segmentHealth;
      segment.bounty = BOUNTY.segment;
      return segment;
    });
    for (const foe of [this, ...this.body]) arena.add(foe);
  }

  override get left(): number {
    const health = this.body.reduce((sum, segment) => sum + segment.health, this.health);
    return health / (this.fullHealth + SERPENT.segments * this.segmentHealth);
  }

  protected override act(arena: Arena): void {
    if (this.body.at(-1)?.health === 0) this.body = this.body.slice(0, -1);
    (this.body.at(-1) ?? this).guard = 'open';
    this.warning = countdown(this.age, SERPENT.cycle, SERPENT.warning);
    const speed = SPEED.bare + ((SPEED.whole - SPEED.bare) * this.body.length) / SERPENT.segments;
    this.far += this.warning > 0 ? speed / 4 : speed;
    this.headFor(trackAt(this.far));
    for (const [index, segment] of this.body.entries())
      segment.headFor(trackAt(this.far - (index + 1) * SERPENT.spacing));

    if (this.age % SERPENT.cycle === 0)
      for (const skew of SERPENT.skews) this.fire(arena, turned(this.facing, skew), SPIT_SPEED);
    if (this.warning === SERPENT.warning && arena.ship) this.facing = towards(this, arena.ship);
    if (this.warning === 0) this.facing = unit(this.vx, this.vy);
  }
}
