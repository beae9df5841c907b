import { Random } from '../../../../kit/rules/random.js';
import type { CometsSnapshot } from '../snapshot.js';
import { cometState } from '../states.js';
import { Player } from './player.js';
import { Scoreboard } from './scoreboard.js';
import { Sky } from './sky.js';
import { FIELD } from './tuning.js';

/** Everything in a game of Arcade: the sky, and one player in it. The engine moves it, and the collisions change it. */
export class World extends Sky {
  readonly scoreboard: Scoreboard = new Scoreboard(this);
  readonly player: Player = new Player(this.scoreboard, new Random(this.seed, 'hyperspace'), this);
  readonly players = [this.player];

  snapshot(): CometsSnapshot {
    const { player } = this;
    return {
      field: FIELD,
      tick: this.tick,
      ship: player.ship?.state ?? null,
      shots: player.shots,
      comets: this.swarm.comets.map(cometState),
      events: this.events,
      arcade: this.arcadeState(player.state),
    };
  }
}
