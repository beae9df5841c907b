import type { Cancel } from '../../../kit/rules/clock.js';
import { Match } from '../../../kit/rules/match.js';
import type { Aid, Command } from '../../../kit/rules/rules.js';
import { Runner } from '../../../kit/rules/runner.js';
import { Seating } from '../../../kit/rules/seating.js';
import { pickSeed } from '../../../kit/rules/seed.js';
import type { PlayerRole, Start } from '../../../kit/ui/game-screens.js';
import type { Venue } from '../venue.js';

/** A match that belongs to one terminal, alone or with built-in bots. Nobody else is waiting, so it can be paused. */
export class LocalPlay implements Pick<PlayerRole, 'seats' | 'send' | 'steer' | 'noteAid' | 'setRunning'> {
  readonly seats: readonly number[];
  private readonly runner: Runner;

  constructor(
    start: Start,
    private readonly venue: Venue,
    readonly match = new Match(start.game, start.seed ?? pickSeed(venue.random), start.setup),
  ) {
    const { clock } = venue;
    const { people = 1, strength } = start;
    this.runner = new Runner(match, clock);
    const seating = new Seating(this.runner, { strength, clock });
    this.seats = Array.from({ length: people }, () => seating.join(null)?.seat ?? []).flat();
    seating.fill();
    // The step that seats everyone, so that they are on the field while the game waits to start.
    if (match.game.sharing?.sit) void this.runner.step();
    if (start.autopilot) {
      match.noteAid('autopilot');
      this.runner.setSource(0, start.autopilot(match));
    }
  }

  /** Turns are played as they come. Ticks wait for `setRunning`. Returns the way to stop both. */
  open(): Cancel {
    if (this.match.game.pace.by === 'turn') this.runner.start();
    return () => this.runner.stop();
  }

  readonly send = (command: Command, seat = 0): void => void this.runner.send(seat, command);

  readonly steer = (keys: () => Command, seat = 0): Cancel => {
    this.runner.setSource(seat, keys);
    return () => this.runner.setSource(seat, null);
  };

  readonly noteAid = (aid: Aid): void => this.match.noteAid(aid);

  readonly setRunning = (running: boolean): void => {
    if (running) this.runner.start();
    else this.runner.stop();
    this.venue.lobby?.change({ paused: !running });
  };
}
