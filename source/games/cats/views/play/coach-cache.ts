import { createStore } from 'zustand/vanilla';
import type { Clock } from '../../../../kit/rules/clock.js';
import { throwLater } from '../../../../kit/rules/clock.js';
import { advance, inSlices, type Work } from '../../../../kit/rules/work.js';
import { KEYPAD } from '../../engine/board.js';
import type { Advice, Coach, Review } from '../../engine/coach/advice.js';
import { loadCoach } from '../../engine/coach/load-coach.js';
import type { CatsMode, CatsSetup } from '../../engine/setup.js';
import type { CatsSnapshot } from '../../engine/snapshot.js';

interface PendingAnswer<Answer> {
  readonly snapshot: CatsSnapshot;
  answer: Answer | null;
}

/**
 * One game's coach, loaded once. The painter asks it for each frame, so it keeps its last answers, and a position that
 * is played past before it is drawn costs nothing. An answer that takes more than a slice is null until it is ready.
 */
export class CoachCache {
  /** Changes whenever there is something new to ask for. */
  readonly news = createStore(() => ({}));
  private coach: Coach | null = null;
  private loading: Promise<void> | null = null;
  private thinking = new AbortController();
  private advised: PendingAnswer<Advice> | null = null;
  private reviewed: PendingAnswer<Review> | null = null;

  constructor(
    private readonly mode: CatsMode,
    private readonly setup: CatsSetup,
    private readonly clock: Clock,
  ) {}

  load(): Promise<void> {
    this.loading ??= loadCoach(this.mode, this.setup, this.clock).then((coach) => {
      this.coach = coach;
      this.news.setState({});
    });
    return this.loading;
  }

  advice(snapshot: CatsSnapshot): Advice | null {
    if (!this.coach) return null;
    if (this.advised?.snapshot !== snapshot) this.advised = this.think(snapshot, this.coach.advising(snapshot));
    return this.advised.answer;
  }

  review(snapshot: CatsSnapshot): Review | null {
    if (!this.coach) return null;
    if (this.reviewed?.snapshot !== snapshot) this.reviewed = this.think(snapshot, this.coach.reviewing(snapshot));
    return this.reviewed.answer;
  }

  /** Gives up whatever it is thinking about. */
  stop(): void {
    this.thinking.abort();
  }

  private think<Answer>(snapshot: CatsSnapshot, work: Work<Answer>): PendingAnswer<Answer> {
    const { clock } = this;
    this.stop();
    // A larger board's frame and a slice of thought are too much for one turn of a server's thread.
    const first = this.setup.size === KEYPAD.size ? advance(work, clock) : null;
    if (first?.done) return { snapshot, answer: first.value };
    const pending: PendingAnswer<Answer> = { snapshot, answer: null };
    this.thinking = new AbortController();
    const { signal } = this.thinking;
    const ready = (answer: Answer) => {
      pending.answer = answer;
      this.news.setState({});
    };
    clock.after(0, () => inSlices(work, clock, signal).then(ready, (error) => throwLater(clock, error)));
    return pending;
  }
}
