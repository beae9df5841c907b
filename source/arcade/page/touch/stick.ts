import type { TouchState } from '../../../kit/terminal/touch-screen.js';

/** Of the stick's radius. Nearer the middle than this, a thumb's direction is mostly chance. */
const DEAD_ZONE = 0.2;
/** Of the stick's radius: how far its knob goes. */
const KNOB_TRAVEL = 0.6;

/** Makes an element a stick, which follows one thumb wherever that goes until it is lifted. */
export function hearStick(base: HTMLElement, point: (stick: TouchState['stick']) => void): void {
  const moveKnob = (x: number, y: number) => base.style.setProperty('--knob', `${x}px ${y}px`);
  base.onpointerdown = (event) => {
    base.setPointerCapture(event.pointerId);
    follow(event);
  };
  base.onpointermove = (event) => base.hasPointerCapture(event.pointerId) && follow(event);
  base.onlostpointercapture = () => {
    moveKnob(0, 0);
    point(null);
  };

  function follow({ clientX, clientY }: PointerEvent): void {
    const { left, top, width } = base.getBoundingClientRect();
    const radius = width / 2;
    const [x, y] = [clientX - left - radius, clientY - top - radius];
    const distance = Math.hypot(x, y);
    const share = Math.min(1, (radius * KNOB_TRAVEL) / distance);
    moveKnob(x * share, y * share);
    point(distance > radius * DEAD_ZONE ? { x, y } : { x: 0, y: 0 });
  }
}
