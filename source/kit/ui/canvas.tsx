import { Box, type DOMElement } from 'ink';
import { useLayoutEffect, useRef } from 'react';
import type { Painter } from '../terminal/compositor.js';
import type { MouseEvent } from '../terminal/events.js';
import { areaOf } from './area-of.js';
import { useSession } from './session.js';
import { useEvents } from './use-keys.js';

interface Props {
  readonly columns: number;
  readonly rows: number;
  /** Called for every frame, outside React. */
  readonly paint: Painter;
  /** A store whose every change needs a new frame. */
  readonly watch?: { subscribe(listener: () => void): () => void };
  /** Hears the mouse, in the canvas's own cells, once `useMouse` has turned it on. It may be outside them. */
  onMouse?(event: MouseEvent): void;
}

/** A box that Ink lays out and a painter fills. Ink's text is drawn over it. */
export function Canvas({ columns, rows, paint, watch, onMouse }: Props) {
  const { display } = useSession();
  const box = useRef<DOMElement>(null);
  const latest = useRef(paint);
  useEvents((event) => {
    if (event.type !== 'mouse' || !onMouse) return false;
    const { column, row } = areaOf(box.current);
    onMouse({ ...event, column: event.column - column, row: event.row - row });
    return false;
  }, 'mouse');
  useLayoutEffect(() => {
    latest.current = paint;
    display.redraw();
  });
  useLayoutEffect(
    () => display.add({ locate: () => areaOf(box.current), paint: (surface, now) => latest.current(surface, now) }),
    [display],
  );
  useLayoutEffect(() => watch?.subscribe(display.redraw), [display, watch]);
  return <Box ref={box} width={columns} height={rows} flexShrink={0} />;
}
