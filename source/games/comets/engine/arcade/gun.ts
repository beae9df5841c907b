import type { Ship } from '../objects/ship.js';
import type { Shot } from '../objects/shot.js';
import type { Body, Power } from '../snapshot.js';
import type { Scoreboard } from './scoreboard.js';
import { GUN, PICKUPS } from './tuning.js';

/** One pull of the trigger, which hits or misses as a whole. */
export interface Volley {
  shots: Shot[];
  landed: boolean;
  /** Whether a miss costs the multiplier. */
  readonly atStake: boolean;
  /** For a piercing shot, the fragments that it made and now flies through. */
  readonly pierced: Set<Body> | undefined;
}

export class Gun {
  volleys: Volley[] = [];
  power: { readonly kind: Power; ticksLeft: number } | null = null;
  private sinceShot: number = GUN.plain.held;
  private lastId = 0;
  private tapWaits = 0;
  private wasHeld = false;

  constructor(private readonly scoreboard: Scoreboard) {}

  /** Takes one tick's trigger, and returns whether the gun should fire. A tap waits until the gun is ready. */
  trigger(held: boolean): boolean {
    this.sinceShot++;
    this.tapWaits = held && !this.wasHeld ? GUN.buffer : Math.max(0, this.tapWaits - 1);
    this.wasHeld = held;
    const pace = this.power?.kind === 'rapid' ? GUN.rapid : GUN.plain;
    if (this.volleys.length >= pace.inFlight) return false;
    return (this.tapWaits > 0 && this.sinceShot >= pace.tapped) || (held && this.sinceShot >= pace.held);
  }

  /** With nothing to shoot at, or with the gun that is made for spraying, a miss is free. */
  fire(ship: Ship, hasTargets: boolean): void {
    const power = this.power?.kind;
    const shots = power === 'spread' ? GUN.fan.map((skew) => ship.fire(skew)) : [ship.fire()];
    for (const shot of shots) shot.id = ++this.lastId;
    this.volleys.push({
      shots,
      landed: false,
      atStake: hasTargets && power !== 'rapid',
      pierced: power === 'pierce' ? new Set() : undefined,
    });
    this.scoreboard.shotsFired++;
    this.sinceShot = 0;
    this.tapWaits = 0;
  }

  empower(kind: Power): void {
    this.power = { kind, ticksLeft: PICKUPS.powerTicks };
  }

  /** What is lost with the ship. */
  reset(): void {
    this.power = null;
    this.tapWaits = 0;
  }

  move(): void {
    if (this.power && --this.power.ticksLeft === 0) this.power = null;
    for (const { shots } of this.volleys) for (const shot of shots) shot.move();
  }

  /** Lets each shot strike what it has met, and retires those that are spent. */
  resolve(strikes: (shot: Shot, volley: Volley) => boolean): void {
    let anySpent = false;
    for (const volley of this.volleys) {
      for (const shot of volley.shots) {
        const struck = strikes(shot, volley);
        if (struck && !volley.landed) this.scoreboard.noteHit();
        volley.landed ||= struck;
        if (shot.expired || (struck && !volley.pierced)) volley.shots = volley.shots.filter((each) => each !== shot);
      }
      if (volley.shots.length > 0) continue;
      anySpent = true;
      if (volley.atStake && !volley.landed) this.scoreboard.noteMiss();
    }
    if (anySpent) this.volleys = this.volleys.filter(({ shots }) => shots.length > 0);
  }
}
