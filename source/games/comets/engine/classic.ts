import { Random } from '../../../kit/rules/random.js';
import type { Command, Engine, Outcome, Rules } from '../../../kit/rules/rules.js';
import { type ClassicSetup, parseClassicSetup } from './classic-setup.js';
import { classicWork } from './classic-work.js';
import { FIRE, KEYS_OF, LEFT, RIGHT, THRUST } from './command.js';
import { LEVEL_SEED } from './levels/level.js';
import { contentOf, tableNameOf, tableOf } from './levels/tables.js';
import { COMET_OF_SIZE, type Comet } from './objects/comet.js';
import { CLASSIC_PHYSICS } from './objects/physics.js';
import { Ship } from './objects/ship.js';
import type { Shot } from './objects/shot.js';
import type { CometsEvent, CometsSnapshot, ShipState } from './snapshot.js';
import { cometState, shipState, shotState } from './states.js';
import { Swarm } from './swarm.js';

export const FRAME_MS = 32;
const { field } = CLASSIC_PHYSICS;

export const classic: Rules<ClassicSetup, CometsSnapshot> = {
  id: 'comets/classic',
  title: 'Comets Classic',
  rules: 1,
  seats: 1,
  pace: { by: 'tick', perSecond: 1000 / FRAME_MS },
  ranking: {
    best: 'lowest',
    table: tableOf,
    name: tableNameOf,
    content: contentOf,
    format: (ms) => `${(ms / 1000).toFixed(2)} s`,
  },
  parseSetup: parseClassicSetup,
  work: classicWork,
  start: (seed, setup) => new ClassicEngine(setup.level ? LEVEL_SEED : seed, setup),
};

class ClassicEngine implements Engine<CometsSnapshot> {
  outcome: Outcome | null = null;
  private readonly ship = new Ship(field.width / 2, field.height / 2, 0, 0, CLASSIC_PHYSICS);
  private readonly swarm = new Swarm();
  private readonly random: Random;
  private shots: Shot[] = [];
  private events: CometsEvent[] = [];
  private thrusting = false;
  private frame = 0;

  constructor(seed: string, { comets }: ClassicSetup) {
    this.random = new Random(seed, 'fragments');
    for (const { size, x, y, vx, vy } of comets) this.swarm.add(new COMET_OF_SIZE[size](x, y, vx, vy, CLASSIC_PHYSICS));
  }

  accepts(command: Command): boolean {
    return (command & ~KEYS_OF.classic) === 0;
  }

  step(commands: readonly Command[]): void {
    const keys = commands[0] ?? 0;
    const { ship, swarm } = this;
    this.frame++;
    this.events = [];
    this.thrusting = (keys & THRUST) !== 0;

    if (this.thrusting) ship.accelerate();
    if (keys & FIRE) this.fire();
    // Fragments join the list at once, so the frame's next shot may hit one.
    for (const shot of this.shots) {
      const comet = swarm.touching(shot);
      if (comet) this.strike(shot, comet);
    }
    this.outcome = this.judge();

    // As in the original, a frame that ends the game still runs to its end.
    if (keys & LEFT) ship.rotateLeft();
    if (keys & RIGHT) ship.rotateRight();
    ship.move();
    for (const shot of this.shots) shot.move();
    // The oldest is first.
    while (this.shots[0]?.expired) this.shots.shift();
    swarm.move();
  }

  snapshot(): CometsSnapshot {
    return {
      field,
      tick: this.frame,
      ship: this.outcome?.won === false ? null : this.shipState(),
      shots: this.shots.map(shotState),
      comets: this.swarm.comets.map(cometState),
      events: this.events,
      arcade: null,
    };
  }

  private fire(): void {
    // A frame has one shot at most.
    this.shots.push(Object.assign(this.ship.fire(), { id: this.frame }));
    this.events.push({ type: 'fired', ship: this.shipState() });
  }

  private strike(shot: Shot, comet: Comet): void {
    this.shots = this.shots.filter((each) => each !== shot);
    this.swarm.shatter(comet, this.random);
    this.events.push({ type: 'comet-hit', comet: cometState(comet), points: 0 });
  }

  private judge(): Outcome | null {
    if (this.swarm.comets.length === 0) return { won: true, score: this.frame * FRAME_MS };
    if (!this.swarm.touching(this.ship)) return null;
    this.events.push({ type: 'ship-lost', ship: this.shipState(), cause: 'comet' });
    return { won: false, score: null };
  }

  private shipState(): ShipState {
    return shipState(this.ship, { thrusting: this.thrusting, shielded: false, safeTicks: 0 });
  }
}
