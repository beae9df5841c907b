import type { PagePort } from '../page-port.js';
import type { Screen } from '../screen/screen.js';

const BUTTON = { left: 0, none: 3, moving: 32, wheelUp: 64, wheelDown: 65 };
/** A pointer that goes further than this while it is down is dragging, not clicking. */
const CLICK_PIXELS = { mouse: 5, touch: 12 };
const WHEEL_PIXELS = 40;

/** A touch screen's buttons and lists hear for themselves. */
const isOnTarget = ({ target }: Event) => target instanceof Element && target.closest('#targets') !== null;

interface Wiring {
  readonly box: HTMLElement;
  readonly screen: Screen;
  readonly port: PagePort;
  isFlying(): boolean;
}

/** A click, a tap or a finger's drag goes to the app, and a mouse's drag selects. A mouse that steers is the app's. */
export function hearPointer({ box, screen, port, isFlying }: Wiring): void {
  let start: PointerEvent | null = null;
  let [scrolled, last] = [0, ''];
  let isMouse = true;
  const steers = () => port.mouse === 'motion' && isFlying();

  function report(button: number, event: MouseEvent, final = 'M'): void {
    const { column, row } = screen.cellAt(event);
    const text = `\x1b[<${button};${column};${row}${final}`;
    if (port.mouse !== 'off' && !(button & BUTTON.moving && text === last)) port.type(text);
    last = text;
  }
  function scroll(pixels: number, event: MouseEvent): void {
    scrolled += pixels;
    if (Math.abs(scrolled) < WHEEL_PIXELS) return;
    report(scrolled < 0 ? BUTTON.wheelUp : BUTTON.wheelDown, event);
    scrolled = 0;
  }

  box.addEventListener('pointerdown', (event) => {
    isMouse = event.pointerType === 'mouse';
    const isSteering = steers() && isMouse;
    start = event.button === 0 && !event.shiftKey && !isSteering && !isOnTarget(event) ? event : null;
  });
  box.addEventListener('pointermove', (event) => {
    isMouse = event.pointerType === 'mouse';
    const gone = start ? Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) : 0;
    if (gone > CLICK_PIXELS[isMouse ? 'mouse' : 'touch']) start = null;
    if (port.mouse !== 'motion') return;
    if (isMouse && (steers() || event.buttons === 0)) report(BUTTON.moving + BUTTON.none, event);
    else if (!isMouse && !start && !isFlying() && !isOnTarget(event)) report(BUTTON.moving + BUTTON.left, event);
  });
  box.addEventListener('pointerup', (event) => {
    if (start) for (const final of 'Mm') report(BUTTON.left, event, final);
    start = null;
  });

  const onMouseDown = (event: MouseEvent) => {
    const isSteering = isMouse && steers() && !event.shiftKey;
    // A tap would take the focus from a text box that it has just opened, and quick clicks on a board would select words.
    if (isSteering || !isMouse || (event.detail > 1 && !event.shiftKey)) event.preventDefault();
    if (isSteering) report(event.button, event);
  };
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey && !isOnTarget(event))
      scroll(event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_PIXELS, event);
  };
  box.addEventListener('mousedown', onMouseDown);
  box.addEventListener('wheel', onWheel, { passive: true });
  addEventListener('mouseup', (event) => steers() && report(event.button, event, 'm'));
  box.addEventListener('contextmenu', (event) => steers() && event.preventDefault());
}
