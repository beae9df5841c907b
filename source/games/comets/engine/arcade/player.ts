import type { Command } from '../../../../core/game.js';
import type { Random } from '../../../../core/random.js';
import { HYPERSPACE } from '../command.js';
import type { Point } from '../field.js';
import type { Body, CometsEvent, ShipPhase } from '../snapshot.js';
import { ArcadeShip } from './arcade-ship.js';
import { Gun } from './gun.js';
import type { Announce, Scoreboard } from './scoreboard.js';
import { atRest, roomAround } from './sweep.js';
import { FIELD, HYPERSPACE_JUMP, LIVES, PHYSICS, RESPAWN } from './tuning.js';

export type LossCause = Extract<CometsEvent, { type: 'ship-lost' }>['cause'];

const CENTRE: Point = { x: FIELD.width / 2, y: FIELD.height / 2 };
const SPARE_SPOTS: readonly Point[] = [3, 2, 4, 1, 5].flatMap((column) =>
  [2, 1, 3].map((row) => ({ x: (FIELD.width * column) / 6, y: (FIELD.height * row) / 4 })),
);

/** The ship's comings and goings: flight, hyperspace, loss and respawn. */
export class Player {
  phase: ShipPhase = 'flying';
  readonly gun: Gun;
  private vessel = new ArcadeShip(CENTRE);
  private phaseTicks = 0;
  private lastKeys = 0;

  constructor(
    private readonly scoreboard: Scoreboard,
    private readonly random: Random,
    private readonly threats: () => readonly Body[],
    private readonly announce: Announce,
  ) {
    this.gun = new Gun(scoreboard);
  }

  /** The ship, while it is on the field. */
  get ship(): ArcadeShip | null {
    return this.phase === 'flying' ? this.vessel : null;
  }

  get shieldCharge(): number {
    return this.vessel.charge;
  }

  get finished(): boolean {
    return this.phase === 'over' && this.phaseTicks >= LIVES.epilogue;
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

  loseShip(cause: LossCause): void {
    this.announce({ type: 'ship-lost', ship: this.vessel.state, cause });
    this.scoreboard.loseLife();
    this.gun.reset();
    this.enter(this.scoreboard.lives > 0 ? 'respawning' : 'over');
  }

  private jump(): void {
    this.announce({ type: 'hyperspace-out', ship: this.vessel.state });
    this.enter('hyperspace');
  }

  private land(): void {
    const spots = Array.from({ length: HYPERSPACE_JUMP.spots }, () => ({
      x: this.random.between(0.1, 0.9) * FIELD.width,
      y: this.random.between(0.1, 0.9) * FIELD.height,
    }));
    this.vessel.appearAt(this.roomiest(spots), HYPERSPACE_JUMP.safeTicks);
    this.enter('flying');
    this.announce({ type: 'hyperspace-in', ship: this.vessel.state });
    if (this.random.next() < HYPERSPACE_JUMP.risk) this.loseShip('hyperspace');
  }

  private respawn(): void {
    const centreIsClear = this.roomAt(CENTRE) >= RESPAWN.room;
    if (!centreIsClear && this.phaseTicks < RESPAWN.delay + RESPAWN.patience) return;
    this.vessel = new ArcadeShip(centreIsClear ? CENTRE : this.roomiest(SPARE_SPOTS));
    this.vessel.safeTicks = RESPAWN.safeTicks;
    this.enter('flying');
    this.announce({ type: 'ship-spawned', ship: this.vessel.state });
  }

  private roomiest(spots: readonly Point[]): Point {
    return spots.reduce((best, spot) => (this.roomAt(spot) > this.roomAt(best) ? spot : best));
  }

  private roomAt(spot: Point): number {
    return roomAround(atRest(spot, PHYSICS.ship.radius), this.threats(), RESPAWN.lookAhead);
  }

  private enter(phase: ShipPhase): void {
    this.phase = phase;
    this.phaseTicks = 0;
  }
}
