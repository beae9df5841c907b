import type { Screen } from '../screen.js';
import type { Modes } from './modes.js';

const BUTTON = { left: 0, none: 3, moving: 32, wheelUp: 64, wheelDown: 65 };
/** A pointer that goes further than this while it is down is dragging, not clicking. */
const CLICK_PIXELS = { mouse: 5, touch: 12 };
const WHEEL_PIXELS = 40;

interface Wiring {
  readonly box: HTMLElement;
  readonly screen: Screen;
  readonly modes: Modes;
  isFlying(): boolean;
  send(text: string): void;
}

/** A click or a tap goes to the app, a mouse's drag selects, and a finger's scrolls. A mouse that steers is the app's. */
export function hearPointer({ box, screen, modes, isFlying, send }: Wiring): void {
  let start: PointerEvent | null = null;
  let [fingerY, scrolled, last] = [0, 0, ''];
  const steers = () => modes.motion && isFlying();

  function report(button: number, event: MouseEvent, final = 'M'): void {
    const { column, row } = screen.cellAt(event);
    const text = `\x1b[<${button};${column};${row}${final}`;
    if ((modes.clicks || modes.motion) && !(button & BUTTON.moving && text === last)) send(text);
    last = text;
  }
  function scroll(pixels: number, event: MouseEvent): void {
    scrolled += pixels;
    if (Math.abs(scrolled) < WHEEL_PIXELS) return;
    report(scrolled < 0 ? BUTTON.wheelUp : BUTTON.wheelDown, event);
    scrolled = 0;
  }

  box.addEventListener('pointerdown', (event) => {
    const isSteering = steers() && event.pointerType === 'mouse';
    start = event.button === 0 && !event.shiftKey && !isSteering ? event : null;
    fingerY = event.clientY;
  });
  box.addEventListener('pointermove', (event) => {
    const isMouse = event.pointerType === 'mouse';
    const gone = start ? Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) : 0;
    if (gone > CLICK_PIXELS[isMouse ? 'mouse' : 'touch']) start = null;
    if (!isMouse) scroll(fingerY - event.clientY, event);
    else if (modes.motion && (steers() || event.buttons === 0)) report(BUTTON.moving + BUTTON.none, event);
    fingerY = event.clientY;
  });
  box.addEventListener('pointerup', (event) => {
    if (start) for (const final of 'Mm') report(BUTTON.left, event, final);
    start = null;
  });

  const onMouseDown = (event: MouseEvent) => {
    if (!event.isTrusted || (event.button !== 0 && !steers())) return;
    event.stopPropagation();
    event.preventDefault();
    if (steers() && !event.shiftKey && !start) return report(event.button, event);
    // To xterm.js Shift would extend a selection, and quick clicks on a board would select words.
    const { clientX, clientY, shiftKey, detail } = event;
    const plain = { clientX, clientY, detail: shiftKey ? detail : 1, buttons: 1, bubbles: true };
    if (start?.pointerType === 'mouse' || shiftKey) event.target?.dispatchEvent(new MouseEvent('mousedown', plain));
  };
  const onWheel = (event: WheelEvent) => {
    event.stopPropagation();
    if (!event.ctrlKey)
      scroll(event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_PIXELS, event);
  };
  box.addEventListener('mousedown', onMouseDown, { capture: true });
  box.addEventListener('wheel', onWheel, { capture: true, passive: true });
  addEventListener('mouseup', (event) => steers() && report(event.button, event, 'm'));
  box.addEventListener('contextmenu', (event) => steers() && event.preventDefault());
}
