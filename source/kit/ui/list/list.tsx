import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useTouch } from '../browser/use-touch.js';
import { ClickArea } from '../clickable.js';
import { commonKeys } from '../keymap.js';
import { useDirections, wheelOf } from '../use-directions.js';
import { useEvents, useKeys } from '../use-keys.js';
import { Words } from '../words.js';
import { type Line, layOutLines, scrolled } from './lines.js';
import { Select } from './select.js';
import { TouchList } from './touch-list.js';
import type { ListState } from './use-list.js';

/** What the sign in front of the marked item takes of a list's width. */
export const POINTER_COLUMNS = 2;
/** The left end of the last line, where a click goes a page up. On the rest it goes a page down. */
const UP_COLUMNS = 4;

export interface ListProps<Item> {
  readonly list: ListState<Item>;
  readonly columns: number;
  /** The most rows that it may take. */
  readonly rows: number;
  /** Whether a click on an unmarked item only marks it, as it should where the mark shows something. */
  readonly previews?: boolean;
  /** False while another list or a dialog has the keys. */
  readonly focused?: boolean;
  /** An item's name. A menu or a short choice gives it, and is then ink-select-input's, which renders every item. */
  labelOf?(item: Item): string;
  /** Neighbours with the same heading stand under it together. Lines after its first are shown if there is room. */
  headingOf?(item: Item): string;
  /** The blank columns in front of an item and its pointer. */
  indentOf?(item: Item): number;
  /** The words of an item, which are cut to one line. */
  show(item: Item, marked: boolean): ReactNode;
  /** A box after the words, such as a `Stepper`. */
  beside?(item: Item, marked: boolean): ReactNode;
  onChoose?(item: Item): void;
}

/** A list of any length, for keys, clicks and the wheel. It lays out only the lines in view, and scrolls. */
export function List<Item>(props: ListProps<Item>) {
  const { list, columns, rows, previews = false, focused = true, headingOf, indentOf, show, beside, onChoose } = props;
  const { labelOf } = props;
  const isTouch = useTouch();
  const { items, index: marked, top, mark } = list;
  const lines = layOutLines(
    items.map((item) => headingOf?.(item) ?? ''),
    rows,
  );
  const scrolls = lines.length > rows && rows > 1;
  const height = Math.max(1, scrolls ? rows - 1 : rows);
  if (!isTouch) top.current = scrolled(lines, marked, height, top.current);
  const inView = lines.slice(top.current, top.current + height);
  const [above, below] = [lines[top.current - 1], lines[top.current + height]];

  const leaps = new Map(Object.entries({ pageup: -height, pagedown: height, home: -items.length, end: items.length }));
  useEvents((event) => {
    const by = event.type === 'key' && event.action !== 'release' ? leaps.get(event.key) : wheelOf(event);
    if (!focused || !by) return false;
    mark(marked + by);
    return true;
  });

  const choose = (index: number) => {
    mark(index);
    const item = items[index];
    if (item !== undefined) onChoose?.(item);
  };
  const hasKeys = focused && (isTouch || !labelOf) && items.length > 0;
  const step = (by: number) => hasKeys && (() => mark((marked + by + items.length) % items.length));
  useDirections({ up: step(-1), down: step(1) });
  useKeys(commonKeys, { confirm: hasKeys && (() => choose(marked)) });

  // The screen's other buttons act on the marked item, so a finger must be able to mark one without choosing it.
  const marksFirst = previews || (isTouch && focused && !labelOf);
  const press = (index: number) => (marksFirst && index !== marked ? mark : choose)(index);
  if (isTouch) return <TouchList {...props} onPress={press} />;

  const turnPage = (by: number) => {
    const first = Math.max(0, Math.min(top.current + by * Math.max(1, height - 2), lines.length - height));
    const page = lines.slice(first, first + height).filter(({ kind }) => kind === 'item');
    top.current = first;
    mark((by > 0 ? page.at(-1) : page[0])?.index ?? marked);
  };
  const click = (column: number, row: number) => {
    const line = inView[row];
    if (!line) turnPage(above && (column < UP_COLUMNS || !below) ? -1 : 1);
    else if (line.kind === 'item') press(line.index);
  };

  const showLine = ({ kind, index, text }: Line, row: number, on: boolean) => {
    const item = items[index];
    return (
      <Box key={row} width={columns} height={1} overflow="hidden">
        {kind === 'item' && item !== undefined ? (
          <>
            <Words wrap="truncate">
              {' '.repeat(indentOf?.(item) ?? 0)}
              <Words tone="yellow" bold>
                {on && focused ? '❯ ' : '  '}
              </Words>
              {show(item, on)}
            </Words>
            {beside?.(item, on)}
          </>
        ) : (
          <Words wrap="truncate" tone={kind === 'heading' ? 'cyan' : 'grey'} bold={kind === 'heading'}>
            {text}
          </Words>
        )}
      </Box>
    );
  };

  const showItem = (index: number, on: boolean) => (
    <Box flexDirection="column">
      {inView.filter((line) => line.index === index).map((line, row) => showLine(line, row, on))}
    </Box>
  );

  return (
    <ClickArea flexDirection="column" width={columns} onClick={click}>
      {labelOf && items.length > 0 ? (
        <Select
          labels={items.map(labelOf)}
          marked={marked}
          focused={focused}
          onMark={mark}
          onChoose={choose}
          show={showItem}
        />
      ) : (
        inView.map((line, row) => showLine(line, row, line.index === marked))
      )}
      {scrolls && (
        <Words tone="grey" wrap="truncate">
          {`  ${above ? '↑' : ' '}  ${below ? '↓' : ' '}  ${marked + 1} of ${items.length}`}
        </Words>
      )}
    </ClickArea>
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
