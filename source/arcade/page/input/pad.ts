import type { PadButton, PageState } from '../../../kit/terminal/page-notes.js';
import type { Keys } from './keys.js';

/** A thumb on the line between two buttons holds both, which is how one thumb thrusts and fires. */
const THUMB_PIXELS = 14;
/** These cost too much to be pressed by a thumb that is only passing. */
const TAPPED: readonly string[] = ['pause', 'hyperspace'];

/** Touch controls. A thumb may slide from one to the next. */
export class Pad {
  private bound: Partial<PageState['pad']> = {};
  private readonly buttons: { readonly name: PadButton; readonly element: HTMLElement }[];
  private readonly thumbs = new Map<number, readonly PadButton[]>();

  constructor(
    private readonly box: HTMLElement,
    private readonly keys: Keys,
  ) {
    const elements = box.querySelectorAll<HTMLElement>('[data-button]');
    this.buttons = Array.from(elements, (element) => ({ name: element.dataset.button as PadButton, element }));
    box.addEventListener('pointerdown', (event) => this.place(event));
    box.addEventListener('pointermove', (event) => this.thumbs.has(event.pointerId) && this.place(event));
    box.addEventListener('contextmenu', (event) => event.preventDefault());
    for (const type of ['pointerup', 'pointercancel'] as const) {
      addEventListener(type, ({ pointerId }) => this.thumbs.delete(pointerId) && this.press());
    }
    addEventListener('blur', () => this.lift());
  }

  show(pad: PageState['pad'] | undefined): void {
    if (JSON.stringify(pad ?? {}) === JSON.stringify(this.bound)) return;
    this.lift();
    this.bound = pad ?? {};
    this.box.hidden = !pad;
    for (const { name, element } of this.buttons) element.classList.toggle('unused', !this.bound[name]);
  }

  private lift(): void {
    this.thumbs.clear();
    this.press();
  }

  private place({ type, pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const under = this.buttons.filter(({ name, element }) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      if (TAPPED.includes(name) && type !== 'pointerdown') return false;
      const reach = name === 'thrust' || name === 'fire' ? THUMB_PIXELS : 3;
      return x > left - reach && x < right + reach && y > top - 3 && y < bottom + reach;
    });
    this.thumbs.set(
      pointerId,
      under.map(({ name }) => name),
    );
    this.press();
  }

  private press(): void {
    const held = [...this.thumbs.values()].flat();
    for (const { name, element } of this.buttons) {
      const key = held.includes(name) && this.bound[name];
      if (!key) this.keys.up(name);
      else if (!element.classList.contains('down')) this.keys.down(name, { name: key });
      element.classList.toggle('down', Boolean(key));
    }
  }
}
