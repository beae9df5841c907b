import { Gun } from '../../arcade/gun.js';
import type { Scoreboard } from '../../arcade/scoreboard.js';
import { FIELD, PHYSICS } from '../../arcade/tuning.js';
import { gap, length, type Point } from '../../field.js';
import type { Ship } from '../../objects/ship.js';
import { Shot } from '../../objects/shot.js';
import { TAU } from '../../sine.js';
import type { Body } from '../../snapshot.js';
import type { Ranks } from '../upgrades.js';
import { along, steered, towards, unit } from '../vectors.js';
import { forRank, GEAR, GUNS } from './tuning.js';

/** A seeker looks about once in so many ticks. */
const LOOKS_EVERY = 3;
const { speed, lifetime } = PHYSICS.shot;

/** Arcade's gun, with the upgrades that change what comes out of it. */
export class Arsenal extends Gun {
  /** Shots that no trigger fired. They neither hit nor miss, and leave the gun's count alone. */
  strays: Shot[] = [];
  private readonly physics;
  private sinceFire: number = GUNS.cannon.reload.plain;

  constructor(
    scoreboard: Scoreboard,
    private readonly ranks: Ranks,
    private readonly ids: { nextId(): number },
  ) {
    super(scoreboard);
    this.physics = ranks.cannon ? { ...PHYSICS, shot: { ...PHYSICS.shot, radius: GUNS.cannon.radius } } : PHYSICS;
  }

  get shots(): Shot[] {
    const shots = this.strays.slice();
    for (const volley of this.volleys) for (const shot of volley.shots) shots.push(shot);
    return shots;
  }

  override trigger(held: boolean): boolean {
    const isLoaded = ++this.sinceFire >= GUNS.cannon.reload[this.power ? 'rapid' : 'plain'] || !this.ranks.cannon;
    return super.trigger(held) && isLoaded;
  }

  override fire(ship: Ship, hasTargets: boolean): void {
    const { fan, tail, lance, cannon } = this.ranks;
    const shoot = (skew: number, ticks?: number) => this.shot(ship, along(ship.angle + skew), ticks);
    const shots = [shoot(0)];
    if (fan)
      for (const skew of forRank<readonly number[]>(GUNS.fan.angles, fan)) shots.push(shoot(skew, GUNS.fan.ticks));
    if (tail)
      for (const quarters of forRank<readonly number[]>(GUNS.tail, tail)) shots.push(shoot((quarters * TAU) / 4));
    super.fire(ship, hasTargets);
    this.sinceFire = 0;
    const plain = this.volleys.pop();
    if (plain) this.volleys.push({ ...plain, shots, pierced: lance ? new Set() : undefined });
    if (!cannon) return;
    const ahead = along(ship.angle);
    ship.vx -= ahead.x * GUNS.cannon.kick;
    ship.vy -= ahead.y * GUNS.cannon.kick;
  }

  ring({ x, y }: Point): void {
    for (let shot = 0; shot < GEAR.ring; shot++)
      this.strays.push(this.shot({ x, y, vx: 0, vy: 0 }, along((shot / GEAR.ring) * TAU), GUNS.fan.ticks));
  }

  /** Keeps the gun rapid for at least so long. */
  quicken(ticks: number): void {
    this.power = { kind: 'rapid', ticksLeft: Math.max(ticks, this.power?.ticksLeft ?? 0) };
  }

  override move(): void {
    super.move();
    for (const shot of this.strays) shot.move();
  }

  seek(targets: readonly Body[]): void {
    const { seekers } = this.ranks;
    for (const shot of this.shots) {
      const target =
        shot.age % LOOKS_EVERY === 0 && quarryOf(shot, targets, forRank<number>(GUNS.seekers.cone, seekers));
      if (!target) continue;
      const pace = length(shot.vx, shot.vy);
      const course = steered(
        unit(shot.vx, shot.vy),
        towards(shot, target),
        forRank<number>(GUNS.seekers.turn, seekers),
      );
      shot.vx = course.x * pace;
      shot.vy = course.y * pace;
    }
  }

  /** A short shot starts out old. */
  private shot({ x, y, vx, vy }: Omit<Body, 'radius'>, way: Point, ticks = lifetime): Shot {
    const shot = new Shot(x, y, vx + way.x * speed, vy + way.y * speed, this.physics);
    shot.id = this.ids.nextId();
    shot.age = lifetime - ticks;
    return shot;
  }
}

/** The nearest target in sight. */
function quarryOf(shot: Shot, targets: readonly Body[], cone: number): Body | undefined {
  const pace = length(shot.vx, shot.vy);
  let nearest: Body | undefined;
  let least: number = GUNS.seekers.sight;
  for (const target of targets) {
    const x = gap(shot.x, target.x, FIELD.width);
    if (Math.abs(x) >= least) continue;
    const y = gap(shot.y, target.y, FIELD.height);
    const far = length(x, y);
    if (far >= least || x * shot.vx + y * shot.vy < cone * far * pace) continue;
    nearest = target;
    least = far;
  }
  return nearest;
}
