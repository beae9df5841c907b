import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactNode, useRef } from 'react';
import { areaOf } from './area-of.js';
import { useEvents } from './use-keys.js';

interface Props extends BoxProps {
  readonly children?: ReactNode;
  /** Told where, in the box's own cells. */
  onClick(column: number, row: number): void;
}

/** A box that takes clicks and taps, which then reach nothing under it. One inside another comes first. */
export function Clickable({ onClick, ...rest }: Props) {
  const box = useRef<DOMElement>(null);
  useEvents((event) => {
    if (event.type !== 'mouse' || event.action !== 'press' || event.button !== 'left') return false;
    const area = areaOf(box.current);
    const [column, row] = [event.column - area.column, event.row - area.row];
    const inside = column >= 0 && column < area.columns && row >= 0 && row < area.rows;
    if (inside) onClick(column, row);
    return inside;
  }, 'mouse');
  return <Box ref={box} flexShrink={0} {...rest} />;
}
