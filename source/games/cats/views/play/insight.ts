import type { Square } from '../../engine/board.js';
import type { Advice } from '../../engine/coach/advice.js';
import { type HintStep, hintSteps } from '../../engine/coach/hint-steps.js';
import { type Forecast, foresee, pencilled, preview } from '../../engine/coach/preview.js';
import type { CatMove } from '../../engine/move-rule.js';
import type { CatsSnapshot } from '../../engine/snapshot.js';
import { letterOf } from '../../engine/wording.js';
import type { InputState } from './input-state.js';

/** What the coach of a game of dice has to say about a position, and about the square selected in it. */
export interface Coaching {
  readonly advice: Advice;
  readonly forecasts: readonly Forecast[];
}

/** What the player is shown beyond the position itself. */
export interface Insight {
  readonly selected: Square | null;
  /** The puzzle after the moves in pencil, if there are any. */
  readonly sketch: CatsSnapshot | null;
  readonly coaching: Coaching | null;
  /** In a puzzle, what each cat would do if the dog took the selected square. */
  readonly foreseen: readonly CatMove[];
  /** The steps of a puzzle's hint that have been asked for, and whether there are more. */
  readonly hints: readonly HintStep[];
  readonly moreHints: boolean;
}

export const NO_INSIGHT: Insight = {
  selected: null,
  sketch: null,
  coaching: null,
  foreseen: [],
  hints: [],
  moreHints: false,
};

/** With no cursor, the square that the coach names is the selected one. */
export function insightOf(snapshot: CatsSnapshot, input: InputState, advice: Advice | null, walk: boolean): Insight {
  const { cursor, asked, pencil } = input;
  if (snapshot.puzzle) {
    const steps = advice ? hintSteps(snapshot, advice, (cat) => `cat ${letterOf(cat)}`) : [];
    const hints = steps.slice(0, asked);
    const sketch = pencil?.length ? pencilled(snapshot, pencil, walk) : null;
    const selected = sketch ? (sketch.legal.length > 0 ? cursor : null) : (cursor ?? hints.at(-1)?.move ?? null);
    const foreseen = selected === null ? [] : foresee(sketch ?? snapshot, selected);
    return { selected, sketch, coaching: null, foreseen, hints, moreHints: steps.length > asked };
  }
  const selected = cursor ?? advice?.best?.square ?? null;
  const forecasts = advice && selected !== null && snapshot.legal.includes(selected) ? preview(snapshot, selected) : [];
  return { ...NO_INSIGHT, selected, coaching: advice && { advice, forecasts } };
}
