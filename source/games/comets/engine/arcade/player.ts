import type { Random } from '../../../../kit/rules/random.js';
import type { Command } from '../../../../kit/rules/rules.js';
import { FIRE, HYPERSPACE } from '../command.js';
import type { Point } from '../field.js';
import type { Body, CometsEvent, LossCause, PlayerState, ShipPhase, ShotState } from '../snapshot.js';
import { shotState } from '../states.js';
import { ARCADE_HULL, ArcadeShip } from './arcade-ship.js';
import { Gun } from './gun.js';
import type { Announcer, Scoreboard } from './scoreboard.js';
import { atRest, clearanceAround } from './sweep.js';
import { FIELD, HYPERSPACE_JUMP, LIVES, PHYSICS, RESPAWN, SHIELDING } from './tuning.js';

const CENTRE: Point = { x: FIELD.width / 2, y: FIELD.height / 2 };
const SPARE_SPOTS: readonly Point[] = [3, 2, 4, 1, 5].flatMap((column) =>
  [2, 1, 3].map((row) => ({ x: (FIELD.width * column) / 6, y: (FIELD.height * row) / 4 })),
);

/** What a player needs of the world around. */
export interface Space extends Announcer {
  /** What a ship keeps clear of as it appears. */
  threats(): readonly Body[];
}

/** The ship's comings and goings: flight, hyperspace, loss and respawn. */
export class Player {
  phase: ShipPhase = 'flying';
  lostTo: LossCause | null = null;
  readonly gun: Gun;
  protected vessel: ArcadeShip;
  protected phaseTicks = 0;
  private lastKeys = 0;

  constructor(
    readonly scoreboard: Scoreboard,
    private readonly random: Random,
    private readonly clearance: Space,
    hull = ARCADE_HULL,
  ) {
    this.vessel = new ArcadeShip(CENTRE, hull);
    this.gun = new Gun(scoreboard);
  }

  /** The ship, while it is on the field. */
  get ship(): ArcadeShip | null {
    return this.phase === 'flying' ? this.vessel : null;
  }

  get state(): PlayerState {
    const { score, lives, multiplier, multiplierProgress, shotsFired, shotsHit } = this.scoreboard;
    const power = this.gun.power && { ...this.gun.power };
    const shieldCharge = this.vessel.charge / SHIELDING.charge;
    const { phase: shipPhase, lostTo } = this;
    return {
      score,
      lives,
      shipPhase,
      lostTo,
      multiplier,
      multiplierProgress,
      shieldCharge,
      power,
      shotsFired,
      shotsHit,
    };
  }

  get shots(): ShotState[] {
    const states: ShotState[] = [];
    for (const { shots } of this.gun.volleys) for (const shot of shots) states.push(shotState(shot));
    return states;
  }

  get finished(): boolean {
    return this.phase === 'over' && this.phaseTicks >= LIVES.epilogue;
  }

  announce(event: CometsEvent): void {
    this.clearance.announce(event);
  }

  step(keys: Command): void {
    // Only a fresh press jumps, or a key held a moment too long would take the risk twice.
    const jumps = keys & ~this.lastKeys & HYPERSPACE;
    this.lastKeys = keys;
    this.phaseTicks++;
    if (this.phase === 'flying' && jumps) this.jump();
    else if (this.phase === 'flying') this.vessel.steer(keys);
    else if (this.phase === 'hyperspace' && this.phaseTicks >= HYPERSPACE_JUMP.away) this.land();
    else if (this.phase === 'respawning' && this.phaseTicks >= RESPAWN.delay) this.respawn();
  }

  /** Takes one tick's trigger, and returns whether a shot went off. */
  shoot(keys: Command, hasTargets: boolean): boolean {
    const { gun, ship } = this;
    if (!gun.trigger((keys & FIRE) !== 0) || !ship || ship.shielded) return false;
    gun.fire(ship, hasTargets);
    this.announce({ type: 'fired', ship: ship.state });
    return true;
  }

  loseShip(cause: LossCause): void {
    this.announce({ type: 'ship-lost', ship: this.vessel.state, cause });
    this.lostTo = cause;
    this.scoreboard.loseLife();
    this.gun.reset();
    this.enter(this.scoreboard.lives > 0 ? 'respawning' : 'over');
  }

  private jump(): void {
    this.announce({ type: 'hyperspace-out', ship: this.vessel.state });
    this.enter('hyperspace');
  }

  private land(): void {
    this.vessel.appearAt(this.roomiestOf(HYPERSPACE_JUMP.spots), HYPERSPACE_JUMP.safeTicks);
    this.enter('flying');
    this.announce({ type: 'hyperspace-in', ship: this.vessel.state });
    if (this.random.next() < HYPERSPACE_JUMP.risk) this.loseShip('hyperspace');
  }

  protected respawn(): void {
    const centreIsClear = this.clearanceAt(CENTRE) >= RESPAWN.clearance;
    if (!centreIsClear && this.phaseTicks < RESPAWN.delay + RESPAWN.patience) return;
    const spot = centreIsClear ? CENTRE : this.roomiest(SPARE_SPOTS);
    this.launch(new ArcadeShip(spot, this.vessel.hull), RESPAWN.safeTicks);
  }

  protected launch(ship: ArcadeShip, safeTicks: number): void {
    this.vessel = ship;
    ship.safeTicks = safeTicks;
    this.enter('flying');
    this.announce({ type: 'ship-spawned', ship: ship.state });
  }

  /** The roomiest of so many random spots. */
  protected roomiestOf(count: number): Point {
    const along = (size: number) => this.random.between(0.1, 0.9) * size;
    return this.roomiest(Array.from({ length: count }, () => ({ x: along(FIELD.width), y: along(FIELD.height) })));
  }

  private roomiest(spots: readonly Point[]): Point {
    return spots.reduce((best, spot) => (this.clearanceAt(spot) > this.clearanceAt(best) ? spot : best));
  }

  private clearanceAt(spot: Point): number {
    return clearanceAround(atRest(spot, PHYSICS.ship.radius), this.clearance.threats(), RESPAWN.lookAhead);
  }

  private enter(phase: ShipPhase): void {
    this.phase = phase;
    this.phaseTicks = 0;
  }
}
