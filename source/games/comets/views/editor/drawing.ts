import { createStore } from 'zustand/vanilla';
import type { Point } from '../../engine/field.js';
import { makeLayout } from '../../engine/layout/comet-spec.js';
import { MAX_COMETS } from '../../engine/layout/limits.js';
import { freePlace, movedTo } from '../../engine/levels/editing/adjust.js';
import type { Drawn } from '../../engine/levels/editing/layout-text.js';

const MAX_UNDOS = 1000;
const FIRST: Drawn = { size: 'Large', x: 50, y: 50, vx: 0, vy: 0 };

interface Version {
  readonly comets: readonly Drawn[];
  /** An index into them. */
  readonly selected: number;
}

/** The comets being edited, the one in hand, and every earlier state. */
export class Drawing {
  readonly store;
  private readonly past: Version[] = [];
  private future: Version[] = [];
  /** Changes in a row with the same gesture, such as the steps of a drag, are undone together. */
  private gesture: unknown = null;

  constructor(comets: readonly Drawn[]) {
    this.store = createStore<Version>(() => ({ comets, selected: 0 }));
  }

  get comets(): readonly Drawn[] {
    return this.store.getState().comets;
  }

  get selected(): Drawn | undefined {
    return this.comets[this.store.getState().selected];
  }

  select(index: number): void {
    this.gesture = null;
    this.store.setState({ selected: (index + this.comets.length) % (this.comets.length || 1) });
  }

  /** A comet like the one in hand: where it is put, at rest, or else in formation with it. */
  add(at?: Point, gesture: unknown = null): void {
    const { comets } = this;
    if (comets.length >= MAX_COMETS) return;
    const { line: _, ...model } = this.selected ?? FIRST;
    const added = at ? movedTo({ ...model, vx: 0, vy: 0 }, at) : movedTo(model, freePlace(comets, model));
    this.commit({ comets: [...comets, added], selected: comets.length }, gesture);
  }

  change(how: (comet: Drawn) => Drawn, gesture: unknown = null): void {
    const { comets, selected } = this.store.getState();
    const old = this.selected;
    const comet = old && how(old);
    if (!comet || makeLayout([comet]) === makeLayout([old])) return;
    this.commit({ comets: comets.with(selected, comet), selected }, gesture);
  }

  remove(): void {
    const { comets, selected } = this.store.getState();
    if (this.selected)
      this.commit({ comets: comets.toSpliced(selected, 1), selected: Math.max(0, selected - 1) }, null);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Whatever comes next is a step of its own. */
  endGesture(): void {
    this.gesture = null;
  }

  private travel(from: Version[], to: Version[]): void {
    const version = from.pop();
    if (!version) return;
    to.push(this.store.getState());
    this.gesture = null;
    this.store.setState(version);
  }

  private commit(version: Version, gesture: unknown): void {
    if (gesture === null || gesture !== this.gesture) this.past.push(this.store.getState());
    if (this.past.length > MAX_UNDOS) this.past.shift();
    this.gesture = gesture;
    this.future = [];
    this.store.setState(version);
  }
}
