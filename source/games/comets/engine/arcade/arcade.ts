import { type EmptySetup, parseEmptySetup } from '../../../../kit/rules/empty-setup.js';
import type { Command, Engine, Outcome, Rules } from '../../../../kit/rules/rules.js';
import { grouped } from '../../../../kit/rules/text/wording.js';
import { KEYS_OF } from '../command.js';
import type { CometsSnapshot } from '../snapshot.js';
import { collide } from './collisions.js';
import { TICKS_PER_SECOND } from './tuning.js';
import { World } from './world.js';

export type ArcadeSetup = EmptySetup;

export const arcade: Rules<ArcadeSetup, CometsSnapshot> = {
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
  parseSetup: (data) => parseEmptySetup(data, 'Arcade'),
  scoreSoFar: ({ arcade }) => arcade?.score ?? 0,
  start: (seed) => new ArcadeEngine(new World(seed)),
};

export class ArcadeEngine implements Engine<CometsSnapshot> {
  outcome: Outcome | null = null;

  constructor(private readonly world: World) {}

  accepts(command: Command): boolean {
    return (command & ~KEYS_OF.arcade) === 0;
  }

  step(commands: readonly Command[]): void {
    const keys = commands[0] ?? 0;
    const { world } = this;
    const { player, scoreboard } = world;
    world.beginTick();
    player.step(keys);
    player.shoot(keys, world.hasTargets);
    world.move();
    world.raid(scoreboard.score);
    collide(world);
    if (player.phase !== 'over') world.advanceWave();
    if (player.finished) this.outcome = { won: false, score: scoreboard.score, detail: `wave ${world.wave.number}` };
  }

  snapshot(): CometsSnapshot {
    return this.world.snapshot();
  }
}
