import SelectInput from 'ink-select-input';
import { createContext, type ReactNode, useContext, useRef } from 'react';
import { commonKeys } from '../keymap.js';
import { useDirections } from '../use-directions.js';
import { useKeys } from '../use-keys.js';

interface Props {
  readonly labels: readonly string[];
  readonly marked: number;
  readonly focused: boolean;
  onMark(index: number): void;
  onChoose(index: number): void;
  show(index: number, marked: boolean): ReactNode;
}

// ink-select-input takes a component and not a closure, and a new component each render would remount every row.
const ShowContext = createContext<Props['show']>(() => null);

/** It is given its item's fields as props, though the types name only the label. */
function Row({
  value = 0,
  isSelected = false,
}: {
  readonly value?: number;
  readonly isSelected?: boolean;
  readonly label: string;
}) {
  return useContext(ShowContext)(value, isSelected);
}

/** A row draws its own pointer, after its heading and its indent. */
const NoIndicator = () => null;

type Hear = (input: string, key: { upArrow?: true; downArrow?: true; return?: true }) => void;

/** Takes the place of Ink's `useInput`, so that the list obeys the player's own bindings, and yields to a dialog. */
function usePlayerKeys(hear: Hear, { isActive }: { readonly isActive: boolean }): void {
  const press = (key: Parameters<Hear>[1]) => isActive && (() => hear('', key));
  useDirections({ up: press({ upArrow: true }), down: press({ downArrow: true }) });
  useKeys(commonKeys, { confirm: press({ return: true }) });
}

/** A short list, on ink-select-input, which keeps the selection and moves it. */
export function Select({ labels, marked, focused, onMark, onChoose, show }: Props) {
  // It takes a selection from outside only as it starts, so it starts again after a click or a digit, or when items come or go.
  const known = useRef({ marked, count: labels.length, starts: 0 });
  if (marked !== known.current.marked || labels.length !== known.current.count) {
    known.current = { marked, count: labels.length, starts: known.current.starts + 1 };
  }
  return (
    <ShowContext value={show}>
      <SelectInput
        key={known.current.starts}
        items={labels.map((label, value) => ({ label, value }))}
        initialIndex={marked}
        isFocused={focused}
        useInput={usePlayerKeys}
        indicatorComponent={NoIndicator}
        itemComponent={Row}
        onHighlight={({ value }) => {
          known.current.marked = value;
          onMark(value);
        }}
        onSelect={({ value }) => onChoose(value)}
      />
    </ShowContext>
  );
}
