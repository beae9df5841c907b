import { Box, type DOMElement, Text } from 'ink';
import { type RefObject, useLayoutEffect, useReducer, useRef } from 'react';
import { Grid } from '../canvas/grid.js';
import { Surface } from '../canvas/surface.js';
import type { Painter } from '../terminal/compositor.js';
import type { Display } from '../terminal/display.js';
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
export function Canvas(props: Props) {
  const { display } = useSession();
  const box = useRef<DOMElement>(null);
  useEvents((event) => {
    if (event.type !== 'mouse' || !props.onMouse) return false;
    const { column, row } = areaOf(box.current);
    props.onMouse({ ...event, column: event.column - column, row: event.row - row });
    return false;
  });
  return (
    <Box ref={box} width={props.columns} height={props.rows} flexShrink={0}>
      {display ? <Composited {...props} display={display} box={box} /> : <AsText {...props} />}
    </Box>
  );
}

function Composited({ paint, watch, display, box }: Props & { display: Display; box: RefObject<DOMElement | null> }) {
  const latest = useRef(paint);
  useLayoutEffect(() => {
    latest.current = paint;
    display.redraw();
  });
  useLayoutEffect(
    () => display.add({ locate: () => areaOf(box.current), paint: (surface, now) => latest.current(surface, now) }),
    [display, box],
  );
  useLayoutEffect(() => watch?.subscribe(display.redraw), [display, watch]);
  return null;
}

/** Without a compositor the same picture goes through Ink, so that snapshots show it. */
function AsText({ columns, rows, paint, watch }: Props) {
  const { clock } = useSession();
  const [, redraw] = useReducer((frames: number) => frames + 1, 0);
  const grid = new Grid(columns, rows);
  const moving = paint(new Surface(grid), clock.now());
  useLayoutEffect(() => watch?.subscribe(redraw), [watch]);
  useLayoutEffect(() => (moving ? clock.after(1, redraw) : undefined));
  return <Text>{grid.lines().join('\n')}</Text>;
}
