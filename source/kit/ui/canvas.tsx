import { Box, type DOMElement, Transform } from 'ink';
import { useLayoutEffect, useRef, useState } from 'react';
import type { Painter } from '../terminal/compositor.js';
import type { MouseEvent } from '../terminal/events.js';
import { areaOf } from './ink/area-of.js';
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

/** A box that Ink lays out and a painter fills. Ink's text is drawn over it. On stock Ink, it is lines of text. */
export function Canvas({ columns, rows, paint, watch, onMouse }: Props) {
  const { display } = useSession();
  const box = useRef<DOMElement>(null);
  const [lines, showLines] = useState<readonly string[]>([]);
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
    () =>
      display.add({
        locate: () => areaOf(box.current),
        paint: (surface, now) => latest.current(surface, now),
        showLines,
      }),
    [display],
  );
  useLayoutEffect(() => watch?.subscribe(display.redraw), [display, watch]);
  return (
    <Box ref={box} width={columns} height={rows} flexShrink={0} flexDirection="column">
      {lines.slice(0, rows).map((line, row) => (
        // Ink keeps every string that it measures, so it measures a dot, and meets the line only as it draws.
        <Transform key={row} transform={() => line}>
          .
        </Transform>
      ))}
    </Box>
  );
}
