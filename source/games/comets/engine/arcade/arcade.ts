import type { Command, Engine, Game, Outcome } from '../../../../core/game.js';
import { isPlainObject } from '../../../../core/plain-object.js';
import { Refusal } from '../../../../core/refusal.js';
import { grouped } from '../../../../core/wording.js';
import { FIRE, KEYS_OF } from '../command.js';
import type { CometsSnapshot } from '../snapshot.js';
import { collide } from './collisions.js';
import { TICKS_PER_SECOND } from './tuning.js';
import { Wave } from './wave.js';
import { World } from './world.js';

export type ArcadeSetup = Record<string, never>;

export const arcade: Game<ArcadeSetup, CometsSnapshot> = {
  id: 'comets/arcade',
  title: 'Comets Arcade',
  rules: 1,
  seats: 1,
  pace: { by: 'tick', perSecond: TICKS_PER_SECOND },
  ranking: {
    best: 'highest',
    table: () => 'Arcade',
    format: (score) => `${grouped(score)} points`,
  },
  parseSetup(data) {
    if (isPlainObject(data) && Object.keys(data).length === 0) return {};
    throw new Refusal('the setup should be empty, because Arcade has no settings');
  },
  start: (seed) => new ArcadeEngine(new World(seed)),
};

export class ArcadeEngine implements Engine<CometsSnapshot> {
  outcome: Outcome | null = null;

  constructor(private readonly world: World) {}

  accepts(command: Command): boolean {
    return (command & ~KEYS_OF.arcade) === 0;
  }

  step([keys = 0]: readonly Command[]): void {
    const { world } = this;
    world.tick++;
    world.events = [];
    world.player.step(keys);
    this.fire((keys & FIRE) !== 0);
    this.move();
    collide(world);
    this.advanceWave();
    if (world.player.finished) this.outcome = { won: false, score: world.scoreboard.score };
  }

  snapshot(): CometsSnapshot {
    return this.world.snapshot();
  }

  private fire(held: boolean): void {
    const { gun, ship } = this.world.player;
    if (!gun.trigger(held) || !ship || ship.shielded) return;
    gun.fire(ship, this.world.hasTargets);
    this.world.announce({ type: 'fired', ship: ship.state });
  }

  private move(): void {
    const { world } = this;
    const { player, swarm } = world;
    player.ship?.move();
    player.gun.move();
    swarm.move();
    world.raiders.step(world.wave, swarm.comets, player.ship, world.scoreboard.score);
    for (const pickup of world.pickups) pickup.move();
    world.pickups = world.pickups.filter(({ ticksLeft }) => ticksLeft > 0);
  }

  private advanceWave(): void {
    const { world } = this;
    const { wave, player } = world;
    if (player.phase === 'over') return;
    wave.step(world.swarm, player.ship);
    world.heartbeat += wave.beatsPerTick;
    if (wave.age === 0) world.announce({ type: 'wave-started', wave: wave.number });
    if (!wave.allArrived || world.hasTargets) return;

    world.announce({ type: 'wave-cleared', wave: wave.number });
    world.wave = new Wave(world.seed, wave.number + 1);
    world.kills = 0;
    world.raiders.startWave();
  }
}
