import type { Random } from '../../../../../kit/rules/random.js';
import type { Command } from '../../../../../kit/rules/rules.js';
import type { ArcadeShip, Hull } from '../../arcade/arcade-ship.js';
import { Player, type Space } from '../../arcade/player.js';
import type { Scoreboard } from '../../arcade/scoreboard.js';
import { FIELD, SHIELDING } from '../../arcade/tuning.js';
import { HYPERSPACE, SHIELD } from '../../command.js';
import { type Point, wrap } from '../../field.js';
import type { Ranks } from '../upgrades.js';
import { along, reaches, stepFrom } from '../vectors.js';
import { Arsenal } from './arsenal.js';
import { forRank, GEAR, GUNS } from './tuning.js';

/** What the ship's upgrades need of its wave. */
export interface Surroundings extends Space {
  nextId(): number;
  /** These spare the ship. */
  burst(at: Point, radius: number, harm: number): boolean;
  blast(at: Point, radius: number): void;
}

/** Arcade's player, with the upgrades that change how the ship flies and is shielded. */
export class Traveller extends Player {
  override readonly gun: Arsenal;
  private sinceThrust = 0;
  private sinceBlink: number = GEAR.blink.recharge;

  constructor(
    scoreboard: Scoreboard,
    random: Random,
    readonly ranks: Ranks,
    private readonly around: Surroundings,
    hull: Hull,
  ) {
    super(scoreboard, random, around, hull);
    this.gun = new Arsenal(scoreboard, ranks, around);
  }

  get canBlink(): boolean {
    return this.ranks.blink > 0 && this.sinceBlink >= GEAR.blink.recharge;
  }

  /** Whether it is going fast enough, nose first, to smash what it meets. */
  get ramming(): boolean {
    const { ship } = this;
    if (!ship || !this.ranks.ram) return false;
    const ahead = along(ship.angle);
    return ship.vx * ahead.x + ship.vy * ahead.y >= GEAR.ram.speed;
  }

  override step(keys: Command): void {
    const { anchor, blink, graze } = this.ranks;
    super.step(blink ? keys & ~HYPERSPACE : keys);
    this.sinceBlink++;
    const { ship } = this;
    if (!ship) return;
    if (keys & HYPERSPACE && this.canBlink) this.blink(ship);
    // A refill leaves a fraction of a tick's charge, which the shield overdraws.
    ship.charge = Math.max(0, ship.charge);
    const rests = !(keys & SHIELD);
    if (anchor) this.dropAnchor(ship, rests);
    if (
      graze &&
      rests &&
      this.around.threats().some((threat) => reaches(ship, ship.radius + GEAR.graze.clearance, threat))
    ) {
      refill(ship, GEAR.graze.refill);
      if (graze > 1) this.gun.quicken(GEAR.graze.rapid);
    }
  }

  override shoot(keys: Command, hasTargets: boolean): boolean {
    const { ship } = this;
    if (!super.shoot(keys, hasTargets) || !ship) return false;
    const { backBlast } = GUNS.cannon;
    if (this.ranks.cannon > 1) this.around.burst(stepFrom(ship, along(ship.angle), -backBlast), backBlast, 1);
    return true;
  }

  /** Takes a blow on the shield, if that is up or can raise itself. Answers whether it did. */
  withstand(ship: ArcadeShip): boolean {
    const { reflex, shockwave } = this.ranks;
    const cost = SHIELDING.charge * forRank<number>(GEAR.reflex.cost, reflex);
    if (ship.shielded) ship.absorbBlow();
    else if (reflex && ship.charge >= cost) {
      ship.charge -= cost;
      ship.safeTicks = GEAR.reflex.safeTicks;
    } else return false;
    this.announce({ type: 'shield-hit', ship: ship.state });
    if (shockwave) this.around.blast(ship, GEAR.shockwave);
    if (shockwave > 1) this.gun.ring(ship);
    return true;
  }

  private blink(ship: ArcadeShip): void {
    this.announce({ type: 'hyperspace-out', ship: ship.state });
    if (this.ranks.blink > 1) this.around.blast(ship, GEAR.blink.blast);
    const { x, y } = stepFrom(ship, along(ship.angle), GEAR.blink.reach);
    ship.x = wrap(x, FIELD.width);
    ship.y = wrap(y, FIELD.height);
    ship.safeTicks = Math.max(ship.safeTicks, GEAR.blink.safeTicks);
    this.sinceBlink = 0;
    this.announce({ type: 'hyperspace-in', ship: ship.state });
  }

  private dropAnchor(ship: ArcadeShip, shieldRests: boolean): void {
    this.sinceThrust = ship.thrusting ? 0 : this.sinceThrust + 1;
    if (this.sinceThrust < GEAR.anchor.after) return;
    ship.vx *= GEAR.anchor.drag;
    ship.vy *= GEAR.anchor.drag;
    this.gun.quicken(2);
    if (this.ranks.anchor > 1 && shieldRests) refill(ship, GEAR.anchor.refill);
  }
}

function refill(ship: ArcadeShip, ticks: number): void {
  ship.charge = Math.min(SHIELDING.charge, ship.charge + ticks);
}
