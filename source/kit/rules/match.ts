import { createStore } from 'zustand/vanilla';
import { deepCopy } from './data/deep-copy.js';
import type { Aid, Command, Engine, Outcome, Rules } from './rules.js';
import type { ReadonlyStore } from './store.js';

/** Why a seat was given up, where its player did not choose to: time ran out, their link went, or the server failed. */
export const DEPARTURES = ['late', 'away', 'outage'] as const;
export type Departure = (typeof DEPARTURES)[number];

/** Who took a seat. The log says only that someone did. */
export interface SeatedPlayer {
  readonly seat: number;
  /** As in `SeatResult`. */
  readonly since: number;
  readonly name: string;
  /** Someone's own bot, as opposed to a person. Built-in bots are not named. */
  readonly program?: boolean;
  readonly left?: Departure;
}

export interface MatchState<Snapshot> {
  readonly snapshot: Snapshot;
  /** Turns or ticks played. When it moves by anything but +1, the match has jumped and there is nothing to animate. */
  readonly steps: number;
  readonly outcome: Outcome | null;
  readonly aids: readonly Aid[];
  readonly players: readonly SeatedPlayer[];
}

/** A match as views and sources have it: all there is to see, and no way to change it. */
export interface MatchView<Setup = unknown, Snapshot = unknown> {
  readonly game: Rules<Setup, Snapshot>;
  readonly seed: string;
  readonly setup: Setup;
  readonly store: ReadonlyStore<MatchState<Snapshot>>;
  /** A copy of every command so far, a step's seats side by side. */
  readonly log: Uint8Array;
  /** A copy of the commands that came after so many steps. */
  logFrom(step: number): Uint8Array;
  /** Whether the next step waits for a seat: every seat in a game of ticks, and one in a game of turns. */
  awaits(seat: number): boolean;
}

/** One engine, the log of all it was told, and the store through which views see it. */
export class Match<Setup = unknown, Snapshot = unknown> implements MatchView<Setup, Snapshot> {
  readonly store: ReadonlyStore<MatchState<Snapshot>>;
  private readonly setState: (state: MatchState<unknown>) => void;
  private aids: readonly Aid[] = [];
  private players: readonly SeatedPlayer[] = [];
  // A byte per command, doubled when full: an hour of play is 216,000 of them.
  private commands = new Uint8Array(256);
  private length = 0;

  constructor(
    readonly game: Rules<Setup, Snapshot>,
    readonly seed: string,
    readonly setup: Setup,
    private engine: Engine<Snapshot> = game.start(seed, setup),
  ) {
    const store = createStore(() => this.state());
    this.store = store;
    this.setState = (state) => store.setState(state as MatchState<Snapshot>, true);
  }

  get log(): Uint8Array {
    return this.logFrom(0);
  }

  logFrom(step: number): Uint8Array {
    return this.commands.slice(step * this.game.seats, this.length);
  }

  accepts(command: Command, seat: number): boolean {
    return (command & 0xff) === command && this.engine.accepts(command, seat);
  }

  awaits(seat: number): boolean {
    return (this.engine.toMove ?? seat) === seat;
  }

  /** Plays one step, with a command per seat. Returns false, and changes nothing, if the rules do not allow it. */
  play(...commands: Command[]): boolean {
    if (!this.step(commands)) return false;
    this.publish();
    return true;
  }

  /** Plays on through a log, telling subscribers once at the end. Returns false at the first step not allowed. */
  playAll(log: ArrayLike<Command>): boolean {
    const commands = new Array<Command>(this.game.seats).fill(0);
    let allowed = true;
    for (let at = 0; allowed && at < log.length; at += commands.length) {
      for (let seat = 0; seat < commands.length; seat++) commands[seat] = log[at + seat] ?? -1;
      allowed = this.step(commands);
    }
    this.publish();
    return allowed;
  }

  /** Starts over and plays the log: how a replay seeks backwards. */
  resetTo(log: ArrayLike<Command>): boolean {
    this.engine = this.game.start(this.seed, this.setup);
    this.length = 0;
    return this.playAll(log);
  }

  /** A match that stands where this one does, and goes on by itself. Subscribers stay with the original. */
  clone(): Match<Setup, Snapshot> {
    const copy = new Match(this.game, this.seed, this.setup, this.copyEngine());
    copy.aids = this.aids;
    copy.players = this.players;
    copy.commands = this.commands.slice();
    copy.length = this.length;
    copy.publish();
    return copy;
  }

  /** A copy of the engine alone, for looking ahead without a log or a store. */
  copyEngine(): Engine<Snapshot> {
    return deepCopy(this.engine);
  }

  noteAid(aid: Aid): void {
    if (this.aids.includes(aid)) return;
    this.aids = [...this.aids, aid];
    this.setState({ ...this.store.getState(), aids: this.aids });
  }

  notePlayer(player: SeatedPlayer): void {
    this.notePlayers([...this.players, player]);
  }

  /** Replaces the players that were noted before. */
  notePlayers(players: readonly SeatedPlayer[]): void {
    this.players = players;
    this.setState({ ...this.store.getState(), players: this.players });
  }

  private step(commands: readonly Command[]): boolean {
    const { engine } = this;
    const seats = commands.length;
    if (engine.outcome || seats !== this.game.seats) return false;
    if (this.length + seats > this.commands.length) {
      const larger = new Uint8Array(this.commands.length * 2);
      larger.set(this.commands);
      this.commands = larger;
    }
    for (let seat = 0; seat < seats; seat++) {
      const command = commands[seat] ?? -1;
      if (!this.accepts(command, seat)) return false;
      this.commands[this.length + seat] = command;
    }
    engine.step(commands);
    this.length += seats;
    return true;
  }

  private state(): MatchState<Snapshot> {
    const { outcome } = this.engine;
    const aids = outcome?.aids ? [...new Set([...this.aids, ...outcome.aids])] : this.aids;
    const steps = this.length / this.game.seats;
    return { snapshot: this.engine.snapshot(), steps, outcome, aids, players: this.players };
  }

  private publish(): void {
    this.setState(this.state());
  }
}

/** Who took a seat at a step, or else who last took it. A built-in bot may have it by now: the game knows. */
export function playerAt(players: readonly SeatedPlayer[], seat: number, since?: number): SeatedPlayer | undefined {
  return players.findLast((player) => player.seat === seat && (since ?? player.since) === player.since);
}
