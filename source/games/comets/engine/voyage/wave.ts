import type { Command } from '../../../../kit/rules/rules.js';
import { TICKS_PER_SECOND } from '../arcade/tuning.js';
import { HYPERSPACE } from '../command.js';
import { length } from '../field.js';
import { Arrivals } from './arrivals.js';
import { Bastion } from './bosses/bastion.js';
import type { Heart } from './bosses/boss.js';
import { Pulsar } from './bosses/pulsar.js';
import { Serpent } from './bosses/serpent.js';
import { collide } from './collisions.js';
import type { Foe } from './foes/foe.js';
import { Meteors } from './meteors.js';
import { legOf } from './route.js';
import { type Cargo, Sector } from './sector.js';
import type { MeteorState } from './snapshot.js';
import { BOUNTY, RUN } from './tuning.js';

const BOSSES = { bastion: Bastion, serpent: Serpent, pulsar: Pulsar };

/** Seekers leave explosives alone, which would be no favour to light. */
const isQuarry = ({ guard, kind }: Foe) => guard === 'open' && kind !== 'explosive';

/** One wave of a voyage, from the pause before it to the lull after. All its chance is named by its number. */
export class VoyageWave {
  readonly sector: Sector;
  /** Ticks since its foes set off: negative during the pause before. */
  age: number = -RUN.pause;
  private readonly arrivals: Arrivals;
  private meteors: Meteors | null;
  private boss: Heart | null = null;
  private clearedAt: number | null = null;

  constructor(
    seed: string,
    readonly number: number,
    private readonly cargo: Cargo,
  ) {
    const { conditions } = cargo;
    const [leg, stream] = [legOf(seed, number, conditions), `${seed} wave ${number}`];
    this.sector = new Sector(stream, leg, cargo);
    this.arrivals = new Arrivals(leg, stream);
    this.meteors = conditions.meteors && new Meteors(conditions.meteors);
  }

  get meteor(): MeteorState | null {
    return this.meteors?.falling ?? null;
  }

  get left(): number {
    if (this.clearedAt !== null) return 0;
    return this.sector.leg.boss ? (this.boss?.left ?? 1) : this.arrivals.left;
  }

  get isBehind(): boolean {
    return this.clearedAt !== null && this.age - this.clearedAt >= RUN.lull && this.sector.ship !== null;
  }

  step(keys: Command): void {
    const { sector } = this;
    const { player } = sector;
    const flew = player.phase;
    // With the wave cleared there is nothing to escape, and a jump could only wreck the ship.
    player.step(this.clearedAt === null ? keys : keys & ~HYPERSPACE);
    if (flew === 'hyperspace' && player.phase !== flew && !player.ship) sector.killer = 'hyperspace';
    player.shoot(keys, this.age >= 0 && this.clearedAt === null);
    this.move();
    if (this.age >= 0) this.meteors?.step(sector);
    collide(sector);
    if (player.phase !== 'over' && ++this.age >= 0 && this.clearedAt === null) this.advance();
  }

  private move(): void {
    const { sector } = this;
    const { player, ship, swarm } = sector;
    const { hull, ice, wind } = this.cargo.conditions;
    if (ship && ice && length(ship.vx, ship.vy) < hull.physics.ship.topSpeed) {
      ship.vx /= hull.drag;
      ship.vy /= hull.drag;
    }
    if (ship && wind) ship.vx += wind.onShip;
    if (wind) for (const shot of player.gun.shots) shot.vx += wind.onShots;
    if (player.ranks.seekers) player.gun.seek([...swarm.comets, ...sector.foes.filter(isQuarry)]);
    for (const foe of sector.foes) foe.step(sector);
    for (const shot of sector.hostileShots) shot.move();
    ship?.move();
    player.gun.move();
    sector.gear.step(ship);
    swarm.move();
  }

  private advance(): void {
    const { sector, arrivals } = this;
    const { leg, ship } = sector;
    if (this.age === 0) sector.announce({ type: 'wave-started', wave: this.number });
    if (this.age === 0 && leg.boss) {
      this.boss = new BOSSES[leg.boss](sector, this.cargo.conditions.toughness);
      if (ship) ship.safeTicks = RUN.bossGrace;
    }
    let targets = sector.comets.length;
    for (const { kind } of sector.foes) if (kind !== 'well') targets++;
    if (this.boss ? this.boss.health === 0 : arrivals.done && targets === 0) this.clear();
    else arrivals.step(targets, ship, (arrival) => sector.add(arrival));
  }

  /** Whatever is left goes with the wave. */
  private clear(): void {
    const { sector } = this;
    this.clearedAt = this.age;
    this.meteors = null;
    sector.hostileShots = [];
    for (const foe of sector.foes.splice(0))
      sector.ownEvents.push({ type: 'foe-destroyed', foe: foe.state, points: 0 });
    for (let [comet] = sector.comets; comet; [comet] = sector.comets) sector.strike(comet, { harm: 1 });
    sector.announce({ type: 'wave-cleared', wave: this.number });
    this.reward('speed', BOUNTY.second * Math.max(0, BOUNTY.par - Math.floor(this.age / TICKS_PER_SECOND)));
    if (this.boss) this.reward('ships', BOUNTY.ship * this.cargo.scoreboard.lives);
  }

  private reward(reason: 'speed' | 'ships', points: number): void {
    this.cargo.scoreboard.score += points;
    if (points > 0) this.sector.ownEvents.push({ type: 'bonus', for: reason, points });
  }
}
