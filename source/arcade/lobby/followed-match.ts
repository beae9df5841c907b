import { createStore } from 'zustand/vanilla';
import type { Cancel } from '../../kit/rules/clock.js';
import type { MatchView } from '../../kit/rules/match.js';

/** One view of a match that may have to be fetched again, so that whoever is playing it only sees it stand and jump. */
export class FollowedMatch implements MatchView {
  readonly game;
  readonly setup;
  readonly store;
  private unsubscribe: Cancel | null = null;

  constructor(private source: MatchView) {
    ({ game: this.game, setup: this.setup } = source);
    this.store = createStore(() => source.store.getState());
  }

  /** A client is told the seed of a game of turns only at its end. */
  get seed(): string {
    return this.source.seed;
  }

  get log(): Uint8Array {
    return this.source.log;
  }

  logFrom(step: number): Uint8Array {
    return this.source.logFrom(step);
  }

  awaits(seat: number): boolean {
    return this.source.awaits(seat);
  }

  /** With null it stands still. */
  follow(source: MatchView | null): void {
    this.unsubscribe?.();
    if (!source) return;
    this.source = source;
    const copy = () => this.store.setState(source.store.getState(), true);
    this.unsubscribe = source.store.subscribe(copy);
    copy();
  }
}
