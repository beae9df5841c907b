import { Box, type DOMElement } from 'ink';
import { createContext, useRef, useState } from 'react';
import { BUTTON_ROWS } from '../../terminal/touch-screen.js';
import { useTouchRole } from '../browser/use-touch.js';
import { Button } from '../clickable.js';
import { Words } from '../words.js';
import { type Line, layOutLines } from './lines.js';
import type { ListProps } from './list.js';

/** Marks the row that a component is in. On a touch screen, the parts of an unmarked row can be pressed too. */
export const MarkRowContext = createContext(() => {});

interface PlacedLine extends Line {
  /** From the start of the list. */
  readonly row: number;
  readonly rows: number;
}

function placeLines(headings: readonly string[]): PlacedLine[] {
  let end = 0;
  return layOutLines(headings, 0).map((line) => {
    const rows = line.kind === 'item' ? BUTTON_ROWS : 1;
    end += rows;
    return { ...line, row: end - rows, rows };
  });
}

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

/** A `List` on a touch screen. Each item is a button, and a finger scrolls them without moving the mark. */
export function TouchList<Item>(props: ListProps<Item> & { onPress(index: number): void }) {
  const { list, columns, rows, focused = true, headingOf, indentOf, show, beside, onPress } = props;
  const { items, index: marked, top } = list;
  const lines = placeLines(items.map((item) => headingOf?.(item) ?? ''));
  const total = lines.reduce((sum, line) => sum + line.rows, 0);
  const height = Math.min(total, Math.max(BUTTON_ROWS, rows));

  const followed = useRef(-1);
  if (followed.current !== marked) {
    const at = lines.find(({ kind, index }) => kind === 'item' && index === marked)?.row ?? 0;
    top.current = clamp(top.current, at + BUTTON_ROWS - height, at);
    followed.current = marked;
  }
  top.current = clamp(top.current, 0, total - height);
  const [, redraw] = useState({});
  const moveTo = (row: number) => {
    top.current = row;
    redraw({});
  };
  const box = useRef<DOMElement>(null);
  useTouchRole(box, { name: 'Choices', scroll: { rows: total, top: top.current, moveTo } });

  const showLine = ({ kind, index, text, row }: PlacedLine) => {
    const [item, on] = [items[index], index === marked];
    if (kind !== 'item' || item === undefined)
      return <Words key={row} wrap="truncate" tone="cyan" bold>{` ${text}`}</Words>;
    return (
      <Button key={row} height={BUTTON_ROWS} isCurrent={on && focused} onClick={() => onPress(index)}>
        <Words wrap="truncate">
          {' '.repeat(indentOf?.(item) ?? 0)}
          {show(item, on)}
        </Words>
        <MarkRowContext value={() => list.mark(index)}>{beside?.(item, on)}</MarkRowContext>
      </Button>
    );
  };
  // One more is laid out at each end, so that Tab and a screen reader have a next button to move to.
  const [first, last] = [top.current - 2 * BUTTON_ROWS, top.current + height + BUTTON_ROWS];
  const near = lines.filter(({ row }) => row >= first && row < last);
  return (
    <Box ref={box} flexDirection="column" width={columns} height={height} flexShrink={0} overflow="hidden">
      <Box flexDirection="column" flexShrink={0} marginTop={(near[0]?.row ?? 0) - top.current}>
        {near.map(showLine)}
      </Box>
    </Box>
  );
}
