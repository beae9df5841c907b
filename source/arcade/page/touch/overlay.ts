import type { Area } from '../../../kit/canvas/surface.js';
import type { Scroll, TouchTarget } from '../../../kit/terminal/touch-screen.js';

/** The app's list may lag behind a finger, and must not pull it back. */
const CATCH_UP_MS = 300;

interface Shown {
  readonly element: HTMLElement;
  target: TouchTarget;
  /** For a box that scrolls: when the finger, or its momentum, last moved it. */
  scrolledAt: number;
}

/** The style sheet turns cells into pixels. */
function place({ style }: HTMLElement, area: Area): void {
  for (const side of ['column', 'row', 'columns', 'rows'] as const) style.setProperty(`--at-${side}`, `${area[side]}`);
}

const inReadingOrder = ({ area: one }: TouchTarget, { area: other }: TouchTarget) =>
  one.row - other.row || one.column - other.column;

/**
 * Clear buttons over the choices that the app has drawn, and clear boxes that scroll over its lists. The browser does
 * the scrolling, with its own momentum, and the app redraws the list to match.
 */
export class Overlay {
  private readonly shown = new Map<number, Shown>();

  constructor(private readonly box: HTMLElement) {
    // A button that took the focus would take Space and Enter from the game, and close a phone's keyboard.
    box.addEventListener('mousedown', (event) => event.preventDefault());
  }

  show(targets: readonly TouchTarget[]): void {
    for (const [id, { element }] of this.shown) {
      if (targets.some((target) => target.id === id)) continue;
      element.remove();
      this.shown.delete(id);
    }
    this.fill(this.box, targets.toSorted(inReadingOrder), undefined);
  }

  private fill(parent: HTMLElement, targets: readonly TouchTarget[], scroller: TouchTarget | undefined): void {
    const [left, top] = scroller ? [scroller.area.column, scroller.area.row - (scroller.scroll?.top ?? 0)] : [0, 0];
    for (const [index, target] of targets.filter(({ within }) => within === scroller?.id).entries()) {
      const shown = this.shown.get(target.id) ?? this.make(target);
      const { element } = shown;
      const { area, name, isCurrent, isExact, scroll } = target;
      shown.target = target;
      place(element, { ...area, column: area.column - left, row: area.row - top });
      element.setAttribute('aria-label', name);
      element.setAttribute('aria-current', String(Boolean(isCurrent)));
      element.classList.toggle('exact', Boolean(isExact));
      if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
      if (!scroll) continue;
      this.fill(element, targets, target);
      this.follow(shown, scroll);
    }
  }

  private make(target: TouchTarget): Shown {
    const element = document.createElement(target.scroll ? 'div' : 'button');
    const shown: Shown = { element, target, scrolledAt: -CATCH_UP_MS };
    this.shown.set(target.id, shown);
    if (!target.scroll) element.onclick = () => shown.target.press?.();
    else {
      element.setAttribute('role', 'group');
      element.onscroll = () => {
        const [top, { scroll }] = [topRow(shown), shown.target];
        if (top === scroll?.top) return;
        shown.scrolledAt = performance.now();
        scroll?.moveTo(top);
      };
    }
    return shown;
  }

  /** Scrolls to where the app has moved a list by itself, as it does for a key. */
  private follow(shown: Shown, { rows, top }: Scroll): void {
    const { element } = shown;
    element.style.setProperty('--all-rows', `${rows}`);
    if (performance.now() - shown.scrolledAt > CATCH_UP_MS && top !== topRow(shown))
      element.scrollTop = top * rowPixels(shown);
  }
}

const rowPixels = ({ element, target }: Shown) => element.getBoundingClientRect().height / target.area.rows;
const topRow = (shown: Shown) => Math.max(0, Math.round(shown.element.scrollTop / rowPixels(shown)));
