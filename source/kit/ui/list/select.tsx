import { useStdin } from 'ink';
import SelectInput from 'ink-select-input';
import { createContext, type ReactNode, useContext } from 'react';
import { commonKeys } from '../keymap.js';
import { useDirections } from '../use-directions.js';
import { useKeys } from '../use-keys.js';

/** The presses that ink-select-input knows, as a plain terminal sends them. */
const PRESSES = { up: '\x1b[A', down: '\x1b[B', confirm: '\r' };

interface Props {
  /** The items that a press can reach, in order. The last is followed by the first. */
  readonly indices: readonly number[];
  readonly marked: number;
  readonly focused: boolean;
  onMark(index: number): void;
  onChoose(index: number): void;
  show(index: number): ReactNode;
}

// ink-select-input takes a component and not a closure, and a new component each render would remount every row.
const RowContext = createContext<Props['show']>(() => null);
const Row = ({ label }: { readonly label: string }) => useContext(RowContext)(Number(label));
const NoIndicator = () => null;

/** A list's rows, on ink-select-input. Ink never sees the terminal's bytes: it is handed one plain press at a time. */
export function Select({ indices, marked, focused, onMark, onChoose, show }: Props) {
  const { stdin } = useStdin();
  const press = (name: keyof typeof PRESSES) => focused && (() => void stdin.write(PRESSES[name]));
  useDirections({ up: press('up'), down: press('down') });
  useKeys(commonKeys, { confirm: press('confirm') });
  return (
    <RowContext value={show}>
      <SelectInput
        // It keeps a mark of its own, which only a new start can move to where the mouse has put ours.
        key={`${marked} of ${indices}`}
        items={indices.map((index) => ({ label: String(index), value: index }))}
        initialIndex={indices.indexOf(marked)}
        isFocused={focused}
        indicatorComponent={NoIndicator}
        itemComponent={Row}
        onHighlight={({ value }) => onMark(value)}
        onSelect={({ value }) => onChoose(value)}
      />
    </RowContext>
  );
}
