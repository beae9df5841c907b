import { useLayoutEffect, useRef, useState } from 'react';
import { Backdrop } from '../../../kit/canvas/backdrop.js';
import type { Look } from '../../../kit/canvas/look.js';
import type { Surface } from '../../../kit/canvas/surface.js';
import { textWidth } from '../../../kit/canvas/width.js';
import { repeat } from '../../../kit/rules/clock.js';
import type { Painter } from '../../../kit/terminal/compositor.js';
import { Canvas } from '../../../kit/ui/canvas.js';
import { useSession } from '../../../kit/ui/session.js';

export type Span = readonly [text: string, look: Look];

export interface Line {
  readonly left: readonly Span[];
  readonly right: readonly Span[];
}

interface Props {
  readonly columns: number;
  readonly everyMs: number;
  read(): Line;
}

export function widthOf(spans: readonly Span[]): number {
  return spans.reduce((sum, [text]) => sum + textWidth(text), 0);
}

/** A line of text that changes by itself. It is painted, so a change costs no render, and no change costs no frame. */
export function LiveLine({ columns, everyMs, read }: Props) {
  const { clock, display } = useSession();
  const line = useRef<Line>({ left: [], right: [] });
  useLayoutEffect(() => {
    const refresh = () => {
      const now = read();
      if (JSON.stringify(now) !== JSON.stringify(line.current)) {
        line.current = now;
        display.redraw();
      }
    };
    refresh();
    return repeat(clock, everyMs, refresh);
  }, [clock, display, everyMs, read]);

  const [backdrop] = useState(() => new Backdrop());
  const draw = (surface: Surface) => {
    const { left, right } = line.current;
    const write = (column: number, [text, look]: Span) => surface.text(column, 0, text, look);
    left.reduce(write, 0);
    right.reduce(write, columns - widthOf(right));
  };
  const paint: Painter = (surface) => void backdrop.paint(surface, [line.current, columns], draw);
  return <Canvas columns={columns} rows={1} paint={paint} />;
}
