import type { PadButton } from '../../../kit/terminal/page-notes.js';
import type { TouchState } from '../../../kit/terminal/touch-screen.js';
import type { Keys } from '../input/keys.js';
import { hearStick } from './stick.js';

/** How far past its edge a button hears a thumb. */
const REACH_PIXELS = { usual: 3, overlapping: 14 };

interface ShownButton extends PadButton {
  readonly element: HTMLElement;
}

function showButton(button: PadButton, beside: readonly PadButton[]): ShownButton {
  const element = document.createElement('button');
  element.setAttribute('aria-label', button.spoken ?? button.label);
  element.textContent = button.isStick ? '' : button.label;
  element.classList.toggle('stick', Boolean(button.isStick));
  element.dataset.button = button.name;
  element.classList.toggle('small', Boolean(button.isSmall));
  element.classList.toggle('wide', beside.filter(({ isSmall }) => isSmall === button.isSmall).length === 1);
  element.classList.toggle('unused', !button.key);
  return { ...button, element };
}

/** The touch buttons that a game asks for. A thumb may slide from one to the next. */
export class Pad {
  private shown = '';
  private buttons: readonly ShownButton[] = [];
  private readonly thumbs = new Map<number, readonly ShownButton[]>();

  constructor(
    private readonly box: HTMLElement,
    private readonly keys: Keys,
    private readonly point: (stick: TouchState['stick']) => void,
  ) {
    box.addEventListener('pointerdown', (event) => this.place(event));
    box.addEventListener('pointermove', (event) => this.thumbs.has(event.pointerId) && this.place(event));
    // A button that took the focus would take Space and Enter from the game.
    for (const type of ['contextmenu', 'mousedown']) box.addEventListener(type, (event) => event.preventDefault());
    for (const type of ['pointerup', 'pointercancel'] as const) {
      addEventListener(type, ({ pointerId }) => this.thumbs.delete(pointerId) && this.press());
    }
    addEventListener('blur', () => this.lift());
  }

  show(pad: readonly PadButton[] = []): void {
    if (JSON.stringify(pad) === this.shown) return;
    this.shown = JSON.stringify(pad);
    this.lift();
    this.box.hidden = pad.length === 0;
    this.box.replaceChildren();
    this.buttons = ['left', 'right'].flatMap((side) => {
      const own = pad.filter(({ thumb }) => thumb === side);
      const buttons = own.map((button) => showButton(button, own));
      const group = this.box.appendChild(document.createElement('div'));
      group.className = 'thumb';
      group.append(...buttons.map(({ element }) => element));
      return buttons;
    });
    for (const { element, isStick, key } of this.buttons) {
      if (isStick) hearStick(element, this.point);
      // A keyboard or a screen reader clicks with no pointer.
      else element.onclick = ({ detail }) => detail === 0 && key && this.keys.tap({ name: key });
    }
  }

  private lift(): void {
    this.thumbs.clear();
    this.point(null);
    this.press();
  }

  private place({ type, target, pointerId, clientX: x, clientY: y }: PointerEvent): void {
    if (this.buttons.some(({ element, isStick }) => isStick && element === target)) return;
    const under = this.buttons.filter(({ element, needsTap, overlaps, isStick }) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      if (isStick || (needsTap && type !== 'pointerdown')) return false;
      const reach = overlaps ? REACH_PIXELS.overlapping : REACH_PIXELS.usual;
      return x > left - reach && x < right + reach && y > top - REACH_PIXELS.usual && y < bottom + reach;
    });
    this.thumbs.set(pointerId, under);
    this.press();
  }

  private press(): void {
    const held = [...this.thumbs.values()].flat();
    for (const button of this.buttons) {
      const { name, element } = button;
      const key = held.includes(button) && button.key;
      if (!key) this.keys.up(name);
      else if (!element.classList.contains('down')) this.keys.down(name, { name: key });
      element.classList.toggle('down', Boolean(key));
    }
  }
}
