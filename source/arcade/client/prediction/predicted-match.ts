import { createStore } from 'zustand/vanilla';
import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import type { Match, MatchState, MatchView } from '../../../kit/rules/match.js';
import { type Command, type Presenter, ticksPerSecond } from '../../../kit/rules/rules.js';
import type { LinkQuality } from '../../lobby/seat.js';
import { Lead } from './lead.js';
import { Rollback } from './rollback.js';

/** How far ahead of the server's word the picture is. Past `poor` the player is told, and at `most` it waits. */
const AHEAD_MS = { poor: 400, most: 600 };
/** So that the warning does not flicker. */
const POOR_FOR_MS = 2000;
/** Keys that have not changed are sent again this often, to keep measuring the link. */
const PROBE_MS = 500;
/** The game runs up to this much fast or slow to reach its lead, by `perStep` for each step that it is out. */
const SLEW = { perStep: 0.03, most: 0.25 };
/** So many steps behind its lead, it skips ahead. */
const SKIP_STEPS = 6;

export interface PredictionOptions {
  readonly clock: Clock;
  readonly seat: number;
  /** Asked once a tick. */
  keys(): Command;
  /** Sends the server the keys that count from `step` on. */
  send(command: Command, step: number): void;
  report(link: LinkQuality): void;
}

/**
 * A room's match as one seat's player sees it: ahead of the server, by as long as their keys take to get there.
 * It ticks by this device's clock, so the keys answer at once. Its log and its outcome are only ever the server's.
 */
export class PredictedMatch implements MatchView {
  readonly game;
  readonly seed;
  readonly setup;
  readonly store;
  private readonly stepMs: number;
  private readonly rollback: Rollback;
  private readonly lead: Lead;
  private readonly presenter: Presenter<unknown> | undefined;
  private readonly unsubscribe: Cancel;
  private cancelTick: Cancel | null = null;
  private due: number;
  /** The last snapshot as it was predicted, before the presenter had it. */
  private latest: { readonly steps: number; readonly snapshot: unknown };
  private sent: { readonly command: Command; readonly at: number } | null = null;
  private poorAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly confirmed: Match,
    private readonly options: PredictionOptions,
  ) {
    const { clock, seat } = options;
    const state = confirmed.store.getState();
    ({ game: this.game, seed: this.seed, setup: this.setup } = confirmed);
    this.store = createStore<MatchState<unknown>>(() => state);
    this.stepMs = 1000 / ticksPerSecond(this.game);
    this.rollback = new Rollback(confirmed, seat);
    this.lead = new Lead(this.stepMs, state.steps, clock.now());
    this.presenter = this.game.sharing?.presenter?.(state.snapshot, seat);
    this.latest = state;
    this.due = clock.now();
    this.unsubscribe = confirmed.store.subscribe((now, before) => this.confirm(now, before));
    if (!state.outcome) this.cancelTick = clock.after(0, () => this.tick());
  }

  get log(): Uint8Array {
    return this.confirmed.log;
  }

  logFrom(step: number): Uint8Array {
    return this.confirmed.logFrom(step);
  }

  awaits(): boolean {
    return true;
  }

  /** The server had played `at` steps when the keys for `step` came. */
  heard(step: number, at: number): void {
    this.lead.heard(step, at, this.confirmed.store.getState().steps, this.options.clock.now());
  }

  stop(): void {
    this.unsubscribe();
    this.cancelTick?.();
  }

  private confirm(now: MatchState<unknown>, before: MatchState<unknown>): void {
    if (now.outcome) {
      this.cancelTick?.();
      this.store.setState(now, true);
    } else if (now.steps !== before.steps) {
      this.rollback.check();
      this.presenter?.confirm(now.snapshot);
    }
  }

  private tick(): void {
    const { rollback, stepMs } = this;
    const { clock } = this.options;
    const now = clock.now();
    const behind = () => this.lead.stepAt(now) - rollback.steps;
    const mayStep = () => !rollback.isOver && rollback.ahead * stepMs < AHEAD_MS.most;
    // Set first, as whoever hears of a step may stop the match.
    const hurry = Math.max(-SLEW.most, Math.min(SLEW.most, behind() * SLEW.perStep));
    this.due = Math.max(this.due, now - stepMs) + stepMs * (1 - hurry);
    this.cancelTick = clock.after(this.due - now, () => this.tick());

    if (rollback.correct() && rollback.steps === this.latest.steps)
      this.presenter?.correct(this.latest.snapshot, rollback.snapshot());
    if (this.sent && behind() > SKIP_STEPS) while (behind() >= 1 && mayStep()) this.step(this.sent.command);
    if (mayStep()) this.step(this.sample(now));
    if (rollback.ahead * stepMs > AHEAD_MS.poor) this.poorAt = now;
    this.options.report({ delayMs: this.lead.delayMs, isPoor: now - this.poorAt < POOR_FOR_MS });
  }

  private sample(now: number): Command {
    const command = this.options.keys();
    if (command === this.sent?.command && now - this.sent.at < PROBE_MS) return command;
    this.sent = { command, at: now };
    this.lead.sent(this.rollback.steps, now);
    this.options.send(command, this.rollback.steps);
    return command;
  }

  private step(command: Command): void {
    const { rollback } = this;
    rollback.step(command);
    const [steps, snapshot] = [rollback.steps, rollback.snapshot()];
    this.latest = { steps, snapshot };
    const shown = this.presenter?.show(snapshot) ?? snapshot;
    this.store.setState({ ...this.confirmed.store.getState(), steps, snapshot: shown }, true);
  }
}
