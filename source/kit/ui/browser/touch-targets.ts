import type { DOMElement } from 'ink';
import type { Cancel } from '../../rules/clock.js';
import type { TouchBars, TouchLayout, TouchScreen, TouchTarget } from '../../terminal/touch-screen.js';
import { offsetOf } from '../ink/area-of.js';

/** What a component says of one of its boxes. A button with no `name` is named by the words in it. */
export interface BoxRole extends Partial<Pick<TouchTarget, 'name' | 'isCurrent' | 'isExact' | 'press' | 'scroll'>> {
  /** While a dialog is open, only the buttons inside it are offered. */
  readonly isDialog?: boolean;
}

const NO_BARS: TouchBars = { actions: [], waysOut: [] };

function ancestorsOf({ parentNode }: DOMElement): DOMElement[] {
  return parentNode ? [parentNode, ...ancestorsOf(parentNode)] : [];
}

/** Gathers the choices and actions of the screen on top, for a page to show as buttons. */
export class TouchTargets {
  private readonly roles = new Map<DOMElement, BoxRole>();
  private readonly ids = new WeakMap<DOMElement, number>();
  private lastId = 0;
  private bars = NO_BARS;

  constructor(readonly screen: TouchScreen) {}

  offer(box: DOMElement, role: BoxRole): Cancel {
    if (!this.ids.has(box)) this.ids.set(box, ++this.lastId);
    this.roles.set(box, role);
    this.screen.show(this.read);
    return () => {
      this.roles.delete(box);
      this.screen.show(this.read);
    };
  }

  offerBars(bars: TouchBars): Cancel {
    this.bars = bars;
    this.screen.show(this.read);
    return () => {
      this.bars = NO_BARS;
      this.screen.show(this.read);
    };
  }

  private readonly read = (): TouchLayout => {
    const all = [...this.roles.keys()].sort((one, other) => this.idOf(one) - this.idOf(other));
    const dialog = all.findLast((box) => this.roles.get(box)?.isDialog);
    const targets = (dialog ? all.filter((box) => ancestorsOf(box).includes(dialog)) : all)
      .map(this.describe)
      .filter(({ name }) => name);
    const actions = this.bars.actions.filter(({ name }) => !targets.some((target) => target.name === name));
    return { ...this.bars, actions, targets };
  };

  private idOf(box: DOMElement): number {
    return this.ids.get(box) ?? 0;
  }

  /** The words in a box, less those of the buttons inside it. */
  private wordsIn(box: DOMElement): string {
    const parts = box.childNodes.map((node) => {
      if (node.nodeName === '#text') return node.nodeValue;
      return this.roles.has(node) ? '' : this.wordsIn(node);
    });
    return parts.join(box.nodeName === 'ink-box' ? ' ' : '');
  }

  private nameOf(box: DOMElement): string {
    return this.wordsIn(box).replace(/\s+/g, ' ').trim();
  }

  private readonly describe = (box: DOMElement): TouchTarget => {
    const role = this.roles.get(box);
    const around = (part: keyof BoxRole) => ancestorsOf(box).find((each) => this.roles.get(each)?.[part]);
    const [scroller, row] = [around('scroll'), around('press')];
    const own = role?.name ?? this.nameOf(box);
    const { width = 0, height = 0 } = box.yogaNode?.getComputedLayout() ?? {};
    return {
      ...role,
      id: this.idOf(box),
      // "Next" alone would not say which row of a list it turns.
      name: [row && this.nameOf(row), own].filter(Boolean).join(': '),
      area: { ...offsetOf(box), columns: width, rows: height },
      within: scroller && this.idOf(scroller),
    };
  };
}
