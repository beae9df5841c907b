import { createStore } from 'zustand/vanilla';
import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import type { Match } from '../../../kit/rules/match.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { matchAtStart, type Replay, whyStuck } from '../../../kit/rules/replay/replay.js';
import { seekInSlices } from '../../../kit/rules/replay/seek-in-slices.js';
import { type Rules, ticksPerSecond } from '../../../kit/rules/rules.js';
import { logSource, Runner } from '../../../kit/rules/runner.js';
import { shownPerSecond } from './duration.js';
import { nextSpeed } from './speeds.js';

export const SKIP_SECONDS = 5;

interface PlaybackState {
  /** The match in view. A far seek is made on another, out of sight, which then takes its place. */
  readonly match: Match;
  /** Goes up each time that the match is replaced. */
  readonly matchKey: number;
  /** The step in view, or the one being sought. */
  readonly position: number;
  /** How far a long seek has come, from 0 to 1. */
  readonly seeking?: number | undefined;
  readonly playing: boolean;
  readonly speed: number;
}

/** Plays a replay at any speed and from any step. */
export class ReplayPlayer {
  readonly store;
  readonly game: Rules;
  /** Steps to a skip. */
  readonly skip: number;
  /** Engines run only forwards, so a match that is already part of the way is worth keeping. */
  private spare: Match | null = null;
  private cancelSeek: Cancel | null = null;
  private runner: Runner | null = null;
  private shown = false;

  /** Throws a `Refusal` if the replay cannot be started. One that goes wrong later stops there, and tells `onFault`. */
  constructor(
    readonly replay: Replay,
    games: readonly Rules[],
    private readonly clock: Clock,
    private readonly onFault: (error: unknown) => void,
  ) {
    const match = this.load(games);
    this.game = match.game;
    this.skip = SKIP_SECONDS * ticksPerSecond(this.game) || 1;
    this.store = createStore<PlaybackState>(() => ({
      match,
      matchKey: 0,
      position: 0,
      playing: replay.steps > 0,
      speed: 1,
    }));
  }

  /** It plays only while it is on the screen. */
  show(shown: boolean): void {
    this.shown = shown;
    this.updateRunner();
  }

  /** At the end, playing starts over. */
  toggle(): void {
    const { playing, position } = this.store.getState();
    if (!playing && position === this.replay.steps) this.goTo(0);
    this.store.setState({ playing: !playing && this.replay.steps > 0 });
    this.updateRunner();
  }

  changeSpeed(by: 1 | -1): void {
    const { speed } = this.store.getState();
    this.store.setState({ speed: nextSpeed(speed, by) });
    this.updateRunner();
  }

  step(by: 1 | -1): void {
    this.store.setState({ playing: false });
    this.goBy(by);
  }

  goBy(steps: number): void {
    this.goTo(this.store.getState().position + steps);
  }

  goTo(step: number): void {
    const position = Math.max(0, Math.min(Math.round(step), this.replay.steps));
    const ahead = position - stepOf(this.store.getState().match);
    this.stop();
    if (ahead >= 0 && ahead <= this.skip) this.playTo(position);
    else this.seekUnseen(position);
  }

  /** Stops playing, and gives up any seek under way. */
  stop(): void {
    this.cancelSeek?.();
    this.runner?.stop();
  }

  /** Runs the match in view from the log, if it should now be running. */
  private updateRunner(): void {
    const { match, position, playing, speed } = this.store.getState();
    this.runner?.stop();
    if (!this.shown || !playing || position !== stepOf(match)) return;
    this.runner = new Runner(match, this.clock, (error) => this.fail(error instanceof Refusal ? this.stuck() : error));
    for (let seat = 0; seat < this.game.seats; seat++) this.runner.setSource(seat, logSource(this.replay.log));
    this.runner.start(shownPerSecond(this.game) * speed);
  }

  private stuck(): Refusal {
    return whyStuck(this.store.getState().match, this.replay);
  }

  /** A new match at the start, whose steps move the position while it is the one in view. */
  private load(games: readonly Rules[]): Match {
    const match = matchAtStart(this.replay, games);
    match.store.subscribe(({ steps, outcome }) => {
      const { match: inView, position, playing } = this.store.getState();
      if (match !== inView || !playing || steps !== position + 1) return;
      if (steps === this.replay.steps) this.settle();
      else if (outcome) this.fail(this.stuck());
      else this.store.setState({ position: steps });
    });
    return match;
  }

  private playTo(step: number): void {
    // A key that is pressed on the way counts from where this leads.
    this.store.setState({ position: step });
    this.cancelSeek = seekInSlices(this.store.getState().match, this.replay, step, this.clock, {
      arrived: () => this.settle(),
      failed: (error) => this.fail(error),
    });
  }

  private seekUnseen(position: number): void {
    const next = this.spare && stepOf(this.spare) <= position ? this.spare : this.load([this.game]);
    this.spare = next;
    this.store.setState({ position });
    const swap = () => {
      const { match, matchKey } = this.store.getState();
      this.spare = match;
      this.store.setState({ match: next, matchKey: matchKey + 1 });
      this.settle();
    };
    const failed = (error: unknown) => {
      swap();
      this.fail(error);
    };
    const progressed = (seeking: number) => this.store.setState({ seeking });
    this.cancelSeek = seekInSlices(next, this.replay, position, this.clock, { arrived: swap, failed, progressed });
  }

  private settle(): void {
    const { match, playing } = this.store.getState();
    this.store.setState({
      position: stepOf(match),
      seeking: undefined,
      playing: playing && stepOf(match) < this.replay.steps,
    });
    this.updateRunner();
  }

  private fail(error: unknown): void {
    this.store.setState({ playing: false });
    this.settle();
    this.onFault(error);
  }
}

const stepOf = (match: Match) => match.store.getState().steps;
