import type { Point } from '../field.js';
import type { ArcadeState, Body, CometsEvent, PlayerState } from '../snapshot.js';
import { shotState } from '../states.js';
import { Swarm } from '../swarm.js';
import type { ArcadeShip } from './arcade-ship.js';
import { Pickup } from './pickup.js';
import type { Player } from './player.js';
import { Raiders } from './raiders.js';
import { Wave } from './wave.js';

/** What any number of players fly among: waves of comets, saucers and pickups. */
export abstract class Sky {
  /** In the order in which ties are settled. */
  abstract readonly players: readonly Player[];
  events: CometsEvent[] = [];
  readonly raiders: Raiders = new Raiders(this);
  readonly swarm = new Swarm();
  wave: Wave;
  pickups: Pickup[] = [];
  /** Comets that the players have destroyed in this wave. */
  kills = 0;
  tick = 0;
  heartbeat = 0;
  private pickupsDropped = 0;

  constructor(readonly seed: string) {
    this.wave = new Wave(seed, 1);
  }

  get hasTargets(): boolean {
    return this.swarm.comets.length > 0 || this.raiders.saucer !== null;
  }

  /** Those that are on the field. */
  get ships(): ArcadeShip[] {
    const ships: ArcadeShip[] = [];
    for (const { ship } of this.players) if (ship) ships.push(ship);
    return ships;
  }

  announce(event: CometsEvent): void {
    this.events.push(event);
  }

  /** What a ship keeps clear of as it appears. */
  threats(): Body[] {
    const { saucer, shots } = this.raiders;
    return [...this.swarm.comets, ...shots, ...(saucer ? [saucer] : [])];
  }

  dropPickup(at: Point): void {
    this.pickups.push(Object.assign(Pickup.droppedAt(at, this.wave.pickups), { id: ++this.pickupsDropped }));
  }

  beginTick(): void {
    this.tick++;
    this.events = [];
  }

  move(): void {
    for (const { ship, gun } of this.players) {
      ship?.move();
      gun.move();
    }
    this.swarm.move();
    if (this.pickups.length === 0) return;
    for (const pickup of this.pickups) pickup.move();
    this.pickups = this.pickups.filter(({ ticksLeft }) => ticksLeft > 0);
  }

  /** The saucers' move. The higher the score, the deadlier they are. */
  raid(score: number): void {
    this.raiders.step(this.wave, this.swarm.comets, this.ships, score);
  }

  advanceWave(): void {
    const { wave } = this;
    wave.step(this.swarm, this.ships);
    this.heartbeat += wave.beatsPerTick;
    if (wave.age === 0) this.announce({ type: 'wave-started', wave: wave.number });
    if (!wave.allArrived || this.hasTargets) return;

    this.announce({ type: 'wave-cleared', wave: wave.number });
    this.wave = new Wave(this.seed, wave.number + 1);
    this.kills = 0;
    this.raiders.startWave();
  }

  protected arcadeState(player: PlayerState): ArcadeState {
    const { raiders, wave } = this;
    return {
      wave: wave.number,
      nextWaveIn: Math.max(0, -wave.age),
      saucers: raiders.saucer ? [raiders.saucer.state] : [],
      saucerShots: raiders.shots.map(shotState),
      pickups: this.pickups.map((pickup) => pickup.state),
      heartbeat: this.heartbeat,
      // One by one, as a spread here is the dearest part of a tick.
      score: player.score,
      lives: player.lives,
      shipPhase: player.shipPhase,
      lostTo: player.lostTo,
      multiplier: player.multiplier,
      multiplierProgress: player.multiplierProgress,
      shieldCharge: player.shieldCharge,
      power: player.power,
      shotsFired: player.shotsFired,
      shotsHit: player.shotsHit,
    };
  }
}
