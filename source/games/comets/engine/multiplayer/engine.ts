import type { EmptySetup } from '../../../../kit/rules/empty-setup.js';
import { type Command, type Engine, type Outcome, PASS, type Sharing } from '../../../../kit/rules/rules.js';
import { KEYS_OF } from '../command.js';
import { ShipBot } from './bot.js';
import { SKILLS } from './bot-skills.js';
import { SharedPresenter } from './prediction/presenter.js';
import { LEAVE, sit, sitterOf } from './seating.js';
import type { SharedSnapshot } from './snapshot.js';
import type { SharedWorld } from './world.js';

const isKeys = (command: Command) => (command & ~KEYS_OF.arcade) === 0;

export function sharingOf(sides: 'rivals' | 'crew', fill: number): Sharing<EmptySetup, SharedSnapshot> {
  return {
    sides,
    fill,
    sit,
    leave: LEAVE,
    bot: (strength, _setup, seed) => new ShipBot(SKILLS[sides][strength], seed),
    presenter: (confirmed, seat) => new SharedPresenter(confirmed, seat),
    scores: ({ seats }) => seats.map((seat) => seat?.score ?? null),
  };
}

/** The tick of Melee and of Co-op: comings and goings, then the keys, then whatever the world makes of them. */
export class SharedEngine implements Engine<SharedSnapshot> {
  outcome: Outcome | null = null;

  constructor(private readonly world: SharedWorld) {}

  accepts(command: Command, seat: number): boolean {
    if (command === PASS || command === LEAVE || sitterOf(command)) return true;
    return isKeys(command) && Boolean(this.world.seats[seat]);
  }

  step(commands: readonly Command[]): void {
    const { world } = this;
    world.beginTick();
    if (!commands.every(isKeys)) {
      this.changeSeats(commands);
      if (world.players.length === 0) {
        this.outcome = world.outcome();
        return;
      }
    }
    world.players = world.inRandomTurn(world.players);
    for (const player of world.players) {
      const command = commands[player.seat] ?? PASS;
      const keys = isKeys(command) ? command : PASS;
      player.step(keys);
      player.shoot(keys, world.hasTargets);
    }
    world.move();
    world.settle();
    if (world.isOver) this.outcome = world.outcome();
  }

  snapshot(): SharedSnapshot {
    return this.world.snapshot();
  }

  private changeSeats(commands: readonly Command[]): void {
    const { world } = this;
    for (const [seat, command] of world.inRandomTurn([...commands.entries()])) {
      const sitter = sitterOf(command);
      if (sitter) world.sit(seat, sitter);
      else if (command === LEAVE) world.leave(seat);
    }
  }
}
