import { createStore } from 'zustand/vanilla';
import type { Cancel } from '../../../kit/rules/clock.js';
import { Match } from '../../../kit/rules/match.js';
import type { Aid, Command } from '../../../kit/rules/rules.js';
import type { Runner } from '../../../kit/rules/runner.js';
import { Seating } from '../../../kit/rules/seating.js';
import { pickSeed } from '../../../kit/rules/seed.js';
import type { Start } from '../../../kit/ui/game-screens.js';
import { type Seat, type SeatState, UNSEATED } from '../../lobby/seat.js';
import type { Recorded } from '../../storage/storage.js';
import type { Venue } from '../venue.js';
import { MatchSaver, newMatchId } from './match-saver.js';
import { type AidMemory, rememberAids } from './remember-aids.js';
import { standingInWords } from './standing.js';

export interface SavedMatch {
  readonly id: string;
  readonly match: Match;
}

interface Options {
  /** A match to go on with, in place of a new one. */
  readonly saved?: SavedMatch;
  /** The name of the bot that plays. Its match can be watched, but is not stored. */
  readonly bot?: string;
}

/** A seat at a match of one's own, alone or with built-in bots. Nobody else is waiting, so it can be paused. */
export class LocalSeat implements Seat {
  readonly id: string;
  readonly match: Match;
  readonly store;
  readonly rematch = null;
  readonly aids: AidMemory | null;
  private readonly runner: Runner;
  private readonly saver: MatchSaver | null;
  private readonly hide: Cancel | undefined;

  constructor(
    start: Start,
    private readonly venue: Venue,
    { saved, bot }: Options = {},
  ) {
    const { game, setup, people = 1, strength, practice } = start;
    const match = saved?.match ?? new Match(game, start.seed ?? pickSeed(venue.random), setup);
    const seating = new Seating(match, venue.clock, { strength, isLive: true });
    [this.id, this.match, this.runner] = [saved?.id ?? newMatchId(venue), match, seating.runner];
    const who = bot === undefined ? null : { name: bot, program: true };
    const seats = Array.from({ length: people }, () => seating.join(who)?.seat ?? []).flat();
    seating.begin();
    if (who || start.autopilot) match.noteAid('autopilot');
    if (start.autopilot) this.runner.setSource(0, start.autopilot(match));

    const round = { id: this.id, match, seats, serial: 1 };
    this.store = createStore<SeatState & { recorded?: Recorded | null }>(() => ({ ...UNSEATED, round }));
    this.hide = practice ? undefined : venue.onMatch?.(match, who ? undefined : { id: this.id, isNew: !saved });
    this.saver = practice || who ? null : new MatchSaver(venue, match, this.id);
    this.aids = this.saver && rememberAids(venue, match, this.id);
    if (this.saver) void this.saver.recorded.then((recorded) => this.hearStored(recorded));
    else this.hearStored(null);
    // Turns are played as they come. Ticks wait for `setRunning`.
    if (game.pace.by === 'turn') this.runner.start();
  }

  readonly send = (command: Command, seat = 0): void => void this.runner.send(seat, command);

  readonly steer = (keys: () => Command, seat = 0): Cancel => {
    this.runner.setSource(seat, keys);
    return () => this.runner.setSource(seat, null);
  };

  /** Only a room needs to hear of input, to tell who is idle. */
  touch(): void {}

  readonly noteAid = (aid: Aid): void => this.match.noteAid(aid);

  readonly setRunning = (running: boolean): void => {
    if (running) this.runner.start();
    else this.runner.stop();
    this.venue.lobby?.change({ paused: !running });
  };

  giveUp(): void {
    this.saver?.abandon();
  }

  async close(): Promise<void> {
    this.runner.stop();
    this.saver?.close();
    this.aids?.stop();
    this.hide?.();
    await this.saver?.saved;
  }

  private hearStored(recorded: Recorded | null): void {
    // Storage knows of help in an earlier try at the same game.
    for (const aid of recorded?.entry.aids ?? []) this.match.noteAid(aid);
    this.store.setState({ recorded, standing: (recorded && standingInWords(recorded)) ?? '' });
  }
}
