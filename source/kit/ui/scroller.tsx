import { Box, type DOMElement, measureElement } from 'ink';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useTouch, useTouchRole } from './browser/use-touch.js';
import { Clickable } from './clickable.js';
import { useDirections, wheelOf } from './use-directions.js';
import { useEvents } from './use-keys.js';
import { Words } from './words.js';

/** Text of any height in so many rows, of which the last says where there is more. Keys, the mouse or a finger move it. */
export function Scroller({ rows, children }: { readonly rows: number; readonly children: ReactNode }) {
  const [wanted, want] = useState(0);
  const [hidden, setHidden] = useState(0);
  const page = useRef<DOMElement>(null);
  const isTouch = useTouch();
  const height = rows - 1;
  useLayoutEffect(() => setHidden(page.current ? Math.max(0, measureElement(page.current).height - height) : 0));
  const scroll = Math.min(wanted, hidden);
  const scrollBy = (by: number) => want(Math.max(0, Math.min(hidden, scroll + by)));
  useDirections({ up: () => scrollBy(-1), down: () => scrollBy(1) });
  useEvents((event) => {
    if (wheelOf(event)) scrollBy(wheelOf(event));
    return wheelOf(event) !== 0;
  });
  const view = useRef<DOMElement>(null);
  useTouchRole(view, { name: 'Text', scroll: { rows: height + hidden, top: scroll, moveTo: want } });
  const sign = (text: string, pages: number) =>
    isTouch ? (
      <Words tone="grey">{text}</Words>
    ) : (
      <Clickable onClick={() => scrollBy(pages * (height - 1))}>
        <Words tone="yellow">{text}</Words>
      </Clickable>
    );
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box ref={view} height={height} flexDirection="column" overflowY="hidden">
        <Box ref={page} flexDirection="column" flexShrink={0} marginTop={-scroll}>
          {children}
        </Box>
      </Box>
      <Box height={1} justifyContent="space-between">
        <Box>{scroll < hidden && sign('↓ more', 1)}</Box>
        {scroll > 0 && sign('↑ above', -1)}
      </Box>
    </Box>
  );
}
