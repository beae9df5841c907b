import { Box } from 'ink';
import { type ReactNode, useRef, useState } from 'react';
import { Pointer } from '../ui/choices.js';
import { commonKeys } from '../ui/keymap.js';
import { useKeys } from '../ui/use-keys.js';
import { Words } from '../ui/words.js';

/** The index of a list's marked item, which Up and Down move round. Call it above `Screen`, so that it lasts. */
export function useMark(count: number): number {
  const [wanted, mark] = useState(0);
  const marked = Math.max(0, Math.min(wanted, count - 1));
  const move = (by: number) => count > 0 && (() => mark((marked + by + count) % count));
  useKeys(commonKeys, { up: move(-1), down: move(1) });
  return marked;
}

interface Props<Item> {
  readonly items: readonly Item[];
  readonly marked: number;
  readonly rows: number;
  /** Neighbours with the same heading stand under it together. */
  headingOf(item: Item): string;
  show(item: Item, marked: boolean): ReactNode;
}

/** A list with headings, of any length: it lays out only the lines in view, and scrolls to keep the mark among them. */
export function ScrollList<Item>({ items, marked, rows, headingOf, show }: Props<Item>) {
  const lines: ({ heading: string } | { item: Item; index: number })[] = [];
  let heading: string | undefined;
  for (const [index, item] of items.entries()) {
    if (headingOf(item) !== heading) {
      heading = headingOf(item);
      lines.push({ heading });
    }
    lines.push({ item, index });
  }

  const height = lines.length > rows ? rows - 1 : rows;
  const at = lines.findIndex((line) => 'index' in line && line.index === marked);
  const top = useRef(0);
  // A line of margin on each side, which brings a heading into view with its first item.
  top.current = Math.max(0, at + 2 - height, Math.min(top.current, at - 1));
  const first = Math.max(0, Math.min(top.current, lines.length - height));
  const arrows = `${first > 0 ? '↑' : ' '}${first + height < lines.length ? '↓' : ' '}`;
  return (
    <Box flexDirection="column">
      {lines.slice(first, first + height).map((line, row) => (
        <Words key={row} wrap="truncate">
          {'heading' in line ? (
            <Words tone="cyan">{line.heading || ' '}</Words>
          ) : (
            <>
              <Pointer marked={line.index === marked} />
              {show(line.item, line.index === marked)}
            </>
          )}
        </Words>
      ))}
      {lines.length > rows && <Words tone="grey">{`${arrows} ${marked + 1} of ${items.length}`}</Words>}
    </Box>
  );
}

/** The words of a list's item. */
export function Label({ marked, children }: { readonly marked: boolean; readonly children: string }) {
  return (
    <Words tone={marked ? 'yellow' : 'plain'} bold={marked}>
      {children}
    </Words>
  );
}
