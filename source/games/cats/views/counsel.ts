import { createStore } from 'zustand/vanilla';
import type { Square } from '../engine/board.js';
import type { Advice, Coach, Review } from '../engine/coach/advice.js';
import { loadCoach } from '../engine/coach/load-coach.js';
import { type Forecast, preview } from '../engine/coach/preview.js';
import type { CatsMode, CatsSetup } from '../engine/setup.js';
import type { CatsSnapshot } from '../engine/snapshot.js';

/** What the coach has to say about a position, and about the square selected in it. */
export interface Counsel {
  readonly advice: Advice;
  readonly selected: Square | null;
  readonly forecasts: readonly Forecast[];
}

/**
 * One game's coach, loaded once. The painter asks it for each frame, so it keeps its last answers, and a
 * position that is played past before it is drawn costs nothing.
 */
export class Counsellor {
  readonly coach = createStore<Coach | null>(() => null);
  private loading: Promise<void> | null = null;
  private advised: { readonly snapshot: CatsSnapshot; readonly counsel: Counsel } | null = null;
  private reviewed: { readonly snapshot: CatsSnapshot; readonly review: Review } | null = null;

  constructor(
    private readonly mode: CatsMode,
    private readonly setup: CatsSetup,
  ) {}

  load(): Promise<void> {
    this.loading ??= loadCoach(this.mode, this.setup).then((coach) => this.coach.setState(coach, true));
    return this.loading;
  }

  /** With no cursor, the best square is the selected one. */
  counsel(snapshot: CatsSnapshot, cursor: Square | null): Counsel | null {
    const coach = this.coach.getState();
    if (!coach) return null;
    const known = this.advised?.snapshot === snapshot ? this.advised.counsel : null;
    const advice = known?.advice ?? coach.advise(snapshot);
    const selected = cursor ?? advice.best?.square ?? null;
    if (known && known.selected === selected) return known;
    const forecasts = selected !== null && snapshot.legal.includes(selected) ? preview(snapshot, selected) : [];
    this.advised = { snapshot, counsel: { advice, selected, forecasts } };
    return this.advised.counsel;
  }

  review(snapshot: CatsSnapshot): Review | null {
    const coach = this.coach.getState();
    if (!coach) return null;
    if (this.reviewed?.snapshot !== snapshot) this.reviewed = { snapshot, review: coach.review(snapshot) };
    return this.reviewed.review;
  }
}
