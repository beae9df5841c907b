import { Random } from '../../../../kit/rules/random.js';
import type { Scoreboard } from '../arcade/scoreboard.js';
import { atRest } from '../arcade/sweep.js';
import { FIELD, POINTS } from '../arcade/tuning.js';
import { quickened } from '../arcade/wave.js';
import { distance, type Point } from '../field.js';
import { COMET_OF_SIZE, type Comet } from '../objects/comet.js';
import type { CometSize } from '../objects/physics.js';
import type { Shot } from '../objects/shot.js';
import type { Body, CometsEvent } from '../snapshot.js';
import { cometState } from '../states.js';
import type { Swarm } from '../swarm.js';
import type { Conditions } from './conditions.js';
import { type Arena, type Blow, Foe } from './foes/foe.js';
import type { Leg } from './route.js';
import { Gear } from './ship/gear.js';
import { type Surroundings, Traveller } from './ship/traveller.js';
import type { Killer, VoyageEvent } from './snapshot.js';
import { Spotter } from './spotter.js';
import { WELL } from './tuning.js';
import type { Ranks } from './upgrades.js';
import { reaches, towards } from './vectors.js';

export type Target = Comet | Foe;

const BLAST_HARM = 2;
/** Of a comet that comes out of a foe, before the wave's pace. */
const CALF_SPEED = 1.4;

/** What is carried from wave to wave. */
export interface Cargo {
  readonly conditions: Conditions;
  readonly ranks: Ranks;
  readonly scoreboard: Scoreboard;
  /** Empty between waves, but it goes on numbering. */
  readonly swarm: Swarm;
  /** The last id given to a foe, a shot or a device. */
  readonly ids: { last: number };
}

/** Everything on the field in one wave. Each wave has a new one, with the ship at rest in its centre. */
export class Sector implements Arena, Surroundings {
  events: CometsEvent[] = [];
  ownEvents: VoyageEvent[] = [];
  readonly swarm: Swarm;
  readonly random: Random;
  readonly player: Traveller;
  readonly gear: Gear;
  readonly spotter = new Spotter();
  foes: Foe[] = [];
  hostileShots: Shot[] = [];
  killer: Killer | null = null;

  constructor(
    stream: string,
    readonly leg: Leg,
    private readonly cargo: Cargo,
  ) {
    const { conditions, ranks, scoreboard } = cargo;
    this.swarm = cargo.swarm;
    this.random = new Random(stream, 'fragments');
    this.player = new Traveller(scoreboard, new Random(stream, 'hyperspace'), ranks, this, conditions.hull);
    this.gear = new Gear(ranks);
  }

  get ship() {
    return this.player.ship;
  }

  get comets(): readonly Comet[] {
    return this.swarm.comets;
  }

  nextId(): number {
    return ++this.cargo.ids.last;
  }

  announce(event: CometsEvent): void {
    this.events.push(event);
  }

  threats(): Body[] {
    return [...this.comets, ...this.foes, ...this.hostileShots];
  }

  add(arrival: Target): void {
    if (!(arrival instanceof Foe)) return void this.swarm.add(arrival);
    arrival.id = this.nextId();
    this.foes.push(arrival);
  }

  addComet(size: CometSize, { x, y }: Point, way: Point): void {
    const speed = CALF_SPEED * this.leg.cometPace;
    this.add(new COMET_OF_SIZE[size](x, y, way.x * speed, way.y * speed, quickened(this.leg.cometPace)));
  }

  addShot(shot: Shot): void {
    shot.id = this.nextId();
    this.hostileShots.push(shot);
  }

  pull(to: Point, reach: number, strength: number): void {
    const draw = (body: { x: number; y: number; vx: number; vy: number }, times: number) => {
      const force = times * strength * (1 - distance(FIELD, body, to) / reach);
      if (force <= 0) return;
      const way = towards(body, to);
      body.vx += way.x * force;
      body.vy += way.y * force;
    };
    if (this.ship) draw(this.ship, 1);
    for (const shot of this.player.gun.shots) draw(shot, WELL.onShots);
  }

  /** Answers with a comet's fragments. A foe that is left with no health falls at the tick's end. */
  strike(target: Target, blow: Blow): readonly Comet[] {
    if (target instanceof Foe) {
      if (target.suffer(blow) && target.health > 0) this.ownEvents.push({ type: 'foe-hit', foe: target.state });
      return [];
    }
    // A boss calves for ever, so its comets must not be worth waiting for.
    const points = this.leg.boss ? 0 : this.earn(POINTS[target.size]);
    this.announce({ type: 'comet-hit', comet: cometState(target), points });
    return this.swarm.shatter(target, this.random);
  }

  /** Answers whether it struck anything. The fragments that it makes are spared. */
  burst(at: Point, radius: number, harm: number, hostile = false): boolean {
    const isCaught = (body: Body) => reaches(at, radius, body);
    const caught = [...this.comets.filter(isCaught), ...this.foes.filter(isCaught)];
    this.ownEvents.push({ type: 'blast', at: atRest(at, radius), hostile });
    for (const target of caught) this.strike(target, { harm });
    return caught.length > 0;
  }

  /** A heavy burst, which also sweeps hostile shots away. */
  blast(at: Point, radius: number, hostile = false): void {
    this.hostileShots = this.hostileShots.filter((shot) => !reaches(at, radius, shot));
    this.burst(at, radius, BLAST_HARM, hostile);
  }

  detonate(at: Point, radius: number): void {
    this.blast(at, radius, true);
    if (this.ship && reaches(at, radius - this.ship.radius, this.ship)) this.strikeShip('blast');
  }

  landMeteor(at: Point, radius: number): void {
    const { ship } = this;
    this.blast(at, radius, true);
    if (ship?.safeTicks === 0 && reaches(at, radius - ship.radius, ship)) this.wreckShip('meteor');
  }

  strikeShip(killer: Killer): void {
    const { ship, player } = this;
    if (ship?.safeTicks === 0 && !player.withstand(ship)) this.wreckShip(killer);
  }

  buryFallen(): void {
    for (let foe = this.foes.find(hasFallen); foe; foe = this.foes.find(hasFallen)) {
      this.foes.splice(this.foes.indexOf(foe), 1);
      this.ownEvents.push({ type: 'foe-destroyed', foe: foe.state, points: this.earn(foe.bounty) });
      foe.fall?.(this);
    }
  }

  private wreckShip(killer: Killer): void {
    this.killer = killer;
    this.player.loseShip(killer === 'shot' || killer === 'saucer' ? killer : 'comet');
  }

  private earn(bounty: number): number {
    const { scoreboard } = this.cargo;
    const points = bounty * scoreboard.multiplier;
    scoreboard.score += points;
    return points;
  }
}

const hasFallen = ({ health }: Foe) => health === 0;
