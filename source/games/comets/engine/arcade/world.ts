import { Random } from '../../../../core/random.js';
import type { Body, CometsEvent, CometsSnapshot } from '../snapshot.js';
import { cometState, shotState } from '../states.js';
import { Swarm } from '../swarm.js';
import type { Pickup } from './pickup.js';
import { Player } from './player.js';
import { Raiders } from './raiders.js';
import { type Announce, Scoreboard } from './scoreboard.js';
import { FIELD, SHIELDING } from './tuning.js';
import { Wave } from './wave.js';

/** Everything in a game of Arcade. The engine moves it, and the collisions change it. */
export class World {
  events: CometsEvent[] = [];
  readonly announce: Announce = (event) => this.events.push(event);
  readonly scoreboard = new Scoreboard(this.announce);
  readonly raiders = new Raiders(this.announce);
  readonly swarm = new Swarm();
  readonly player: Player;
  wave: Wave;
  pickups: Pickup[] = [];
  /** Comets that the player has destroyed in this wave. */
  kills = 0;
  tick = 0;
  heartbeat = 0;

  constructor(readonly seed: string) {
    this.wave = new Wave(seed, 1);
    this.player = new Player(this.scoreboard, new Random(seed, 'hyperspace'), () => this.threats(), this.announce);
  }

  get hasTargets(): boolean {
    return this.swarm.comets.length > 0 || this.raiders.saucer !== null;
  }

  snapshot(): CometsSnapshot {
    const { player, scoreboard, raiders, wave } = this;
    const { power, volleys } = player.gun;
    return {
      field: FIELD,
      tick: this.tick,
      ship: player.ship?.state ?? null,
      shots: volleys.flatMap(({ shots }) => shots.map(shotState)),
      comets: this.swarm.comets.map(cometState),
      events: this.events,
      arcade: {
        score: scoreboard.score,
        lives: scoreboard.lives,
        wave: wave.number,
        nextWaveIn: Math.max(0, -wave.age),
        shipPhase: player.phase,
        multiplier: scoreboard.multiplier,
        multiplierProgress: scoreboard.multiplierProgress,
        shieldCharge: player.shieldCharge / SHIELDING.charge,
        power: power && { ...power },
        saucers: raiders.saucer ? [raiders.saucer.state] : [],
        saucerShots: raiders.shots.map(shotState),
        pickups: this.pickups.map((pickup) => pickup.state),
        shotsFired: scoreboard.shotsFired,
        shotsHit: scoreboard.shotsHit,
        heartbeat: this.heartbeat,
      },
    };
  }

  private threats(): Body[] {
    const { saucer, shots } = this.raiders;
    return [...this.swarm.comets, ...shots, ...(saucer ? [saucer] : [])];
  }
}
