import { useStdin } from 'ink';
import SelectInput from 'ink-select-input';
import { createContext, type ReactNode, useContext } from 'react';
import { commonKeys } from './keymap.js';
import { useKeys } from './use-keys.js';
import { Words } from './words.js';

/** The presses that ink-select-input knows, as a plain terminal sends them. */
const PRESSES = { up: '\x1b[A', down: '\x1b[B', confirm: '\r' };

interface Props<Item> {
  readonly items: readonly Item[];
  /** The id of the marked item. The parent holds it, so that it outlasts a screen being covered. */
  readonly marked: string | null;
  /** The most items in view. The rest are on further pages, which the mark turns as it moves. */
  readonly limit?: number;
  onMark(id: string): void;
  onChoose(item: Item): void;
  show(item: Item, marked: boolean): ReactNode;
}

// ink-select-input takes a component and not a closure, and a new component each render would remount every row.
const RowContext = createContext<(id: string, marked: boolean) => ReactNode>(() => null);

function Row({ label, isSelected = false }: { readonly label: string; readonly isSelected?: boolean }) {
  return useContext(RowContext)(label, isSelected);
}

const NoIndicator = () => null;

/** The sign in front of a list's marked item, or the room for it. */
export function Pointer({ marked }: { readonly marked: boolean }) {
  return (
    <Words tone="yellow" bold>
      {marked ? '❯ ' : '  '}
    </Words>
  );
}

/** A list on ink-select-input. Ink never sees the terminal's bytes: it is handed one plain press at a time. */
export function Choices<Item extends { readonly id: string }>(props: Props<Item>) {
  const { items, marked, limit = items.length, onMark, onChoose, show } = props;
  const { stdin } = useStdin();
  const press = (name: keyof typeof PRESSES) => items.length > 0 && (() => void stdin.write(PRESSES[name]));
  useKeys(commonKeys, { up: press('up'), down: press('down'), confirm: press('confirm') });

  const ids = items.map(({ id }) => id);
  const index = Math.max(0, ids.indexOf(marked ?? ''));
  const first = index - (index % Math.max(1, limit));
  const row = (id: string, isMarked: boolean) => {
    const item = items.slice(first, first + limit).find((each) => each.id === id);
    return item ? show(item, isMarked) : null;
  };
  return (
    <RowContext value={row}>
      <SelectInput
        key={ids.join()}
        items={items.map((item) => ({ key: item.id, label: item.id, value: item.id }))}
        initialIndex={index}
        indicatorComponent={NoIndicator}
        itemComponent={Row}
        onHighlight={({ value }) => onMark(value)}
        onSelect={({ value }) => items.filter(({ id }) => id === value).forEach(onChoose)}
      />
    </RowContext>
  );
}
