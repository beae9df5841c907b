import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactNode, type RefObject, useRef } from 'react';
import type { BoxRole } from './browser/touch-targets.js';
import { useTouchRole } from './browser/use-touch.js';
import { areaOf } from './ink/area-of.js';
import { useBorder } from './ink/ink-look.js';
import { useEvents } from './use-keys.js';

/** Told where, in the box's own cells. */
type OnClick = (column: number, row: number) => void;

/** Takes the clicks in a box, which then reach nothing under it. A box inside another comes first. */
export function useClicks(onClick: OnClick): RefObject<DOMElement | null> {
  const box = useRef<DOMElement>(null);
  useEvents((event) => {
    if (event.type !== 'mouse' || event.action !== 'press' || event.button !== 'left') return false;
    const area = areaOf(box.current);
    const [column, row] = [event.column - area.column, event.row - area.row];
    const inside = column >= 0 && column < area.columns && row >= 0 && row < area.rows;
    if (inside) onClick(column, row);
    return inside;
  }, 'mouse');
  return box;
}

/** A box in which it matters where a click falls. It is no button, so a touch screen needs another way to the same end. */
export function ClickArea({ onClick, ...rest }: BoxProps & { readonly children?: ReactNode; onClick: OnClick }) {
  return <Box ref={useClicks(onClick)} flexShrink={0} {...rest} />;
}

interface Props extends BoxProps, Pick<BoxRole, 'isCurrent' | 'isExact'> {
  readonly children?: ReactNode;
  /** What a screen reader calls it, if not the words in it. */
  readonly name?: string;
  onClick(): void;
}

/** A box that does one thing when clicked. On a touch screen it is a real button, grown to a thumb's size if it is less. */
export function Clickable({ onClick, name, isCurrent, isExact, ...rest }: Props) {
  const box = useClicks(() => onClick());
  useTouchRole(box, { name, isCurrent, isExact, press: onClick });
  return <Box ref={box} flexShrink={0} {...rest} />;
}

/** A choice as a touch screen shows it: with a border, which makes one line of words as high as a thumb needs. */
export function Button(props: Props) {
  return <Clickable {...useBorder('round', props.isCurrent ? 'yellow' : 'greyDim')} {...props} />;
}
