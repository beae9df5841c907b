import { createStore } from 'zustand/vanilla';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { Match, type MatchState, type MatchView } from '../../source/kit/rules/match.js';
import type { Replay } from '../../source/kit/rules/replay/replay.js';
import { type Rules, ticksPerSecond } from '../../source/kit/rules/rules.js';
import { handsOf } from './device.js';

/** A game that has been played through once, with its state after each second. */
export interface Recording {
  readonly match: MatchView;
  readonly states: readonly MatchState<unknown>[];
}

/** Plays a match on to its end, or for so many seconds. */
function record(match: Match, hands: (ms: number) => number, seconds: number): Recording {
  const perSecond = ticksPerSecond(match.game);
  const states = [match.store.getState()];
  for (let step = 0; states.length <= seconds && !states.at(-1)?.outcome; ) {
    for (; step < states.length * perSecond; step++) match.play(hands((step * 1000) / perSecond));
    states.push(match.store.getState());
  }
  return { match, states };
}

const MAX_SECONDS = 900;

export const recordArcade = (seed: number): Recording =>
  record(new Match<unknown, unknown>(arcade, `bench${seed}`, {}), handsOf(seed), MAX_SECONDS);

/** It goes on from the replay's end, with no key held. */
export function recordSequel(game: Rules, { seed, setup, log }: Replay): Recording {
  const match = new Match(game, seed, setup);
  match.playAll(log);
  return record(match, () => 0, MAX_SECONDS);
}

/** Shows a recording as if it were being played, a second at a time, so that a guest costs the benchmark no engine. */
export class RecordedMatch implements MatchView {
  readonly game;
  readonly seed;
  readonly setup;
  readonly store;
  private second = 0;

  constructor(private readonly recording: Recording) {
    ({ game: this.game, seed: this.seed, setup: this.setup } = recording.match);
    this.store = createStore(() => recording.states[0] as MatchState<unknown>);
  }

  get log(): Uint8Array {
    return this.logFrom(0);
  }

  logFrom(step: number): Uint8Array {
    return this.recording.match.logFrom(step).subarray(0, this.store.getState().steps - step);
  }

  awaits(): boolean {
    return true;
  }

  /** Answers whether there was another second. */
  advance(): boolean {
    const state = this.recording.states[++this.second];
    if (state) this.store.setState(state, true);
    return state !== undefined;
  }
}
