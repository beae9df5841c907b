import { nearest } from '../field.js';
import type { Shot } from '../objects/shot.js';
import type { Body } from '../snapshot.js';
import { Saucer } from './saucer.js';
import type { Announcer } from './scoreboard.js';
import { clearanceAround } from './sweep.js';
import { FIELD, SAUCERS } from './tuning.js';
import type { Wave } from './wave.js';

/** The saucers, which come one at a time, and their shots. */
export class Raiders {
  saucer: Saucer | null = null;
  shots: Shot[] = [];
  private visits = 0;
  private lastId = 0;
  private quietTicks = 0;

  constructor(private readonly announcer: Announcer) {}

  startWave(): void {
    this.visits = 0;
    this.quietTicks = 0;
  }

  step(wave: Wave, comets: readonly Body[], ships: readonly Body[], score: number): void {
    const { saucer } = this;
    if (saucer?.hasCrossed) {
      this.announcer.announce({ type: 'saucer-left', saucer: saucer.state });
      this.saucer = null;
    } else if (saucer) {
      saucer.steer(comets);
      const ship = saucer.isLoaded && nearest(FIELD, saucer, ships);
      if (ship) this.shots.push(Object.assign(saucer.fire(ship, score), { id: ++this.lastId }));
      saucer.move();
    } else if (ships.length > 0 && comets.length > 0 && ++this.quietTicks >= this.wait(wave)) {
      this.tryToEnter(wave, comets, ships, score);
    }
    for (const shot of this.shots) shot.move();
  }

  private wait(wave: Wave): number {
    return Math.max(SAUCERS.shortestWait, SAUCERS.wait - SAUCERS.sooner * (wave.number - 1 + this.visits));
  }

  /** Draws a place on the edge, and leaves it to the next tick if the place is too near a ship or a comet. */
  private tryToEnter({ saucers: random }: Wave, comets: readonly Body[], ships: readonly Body[], score: number): void {
    const aims = random.next() < score / SAUCERS.onlySnipersFrom || this.visits >= SAUCERS.onlySnipersAfter;
    const saucer = new Saucer(aims ? 'sniper' : 'wild', random.between(0, FIELD.height), random.pick([1, -1]), random);
    if (clearanceAround(saucer, ships, SAUCERS.leg) < SAUCERS.shipRoom) return;
    if (clearanceAround(saucer, comets, SAUCERS.leg) < SAUCERS.cometRoom) return;
    saucer.id = ++this.lastId;
    this.saucer = saucer;
    this.visits++;
    this.quietTicks = 0;
    this.announcer.announce({ type: 'saucer-arrived', saucer: saucer.state });
  }
}
