import { Clickable } from '../clickable.js';
import { Words } from '../words.js';

interface Props {
  readonly value: string;
  readonly marked: boolean;
  onTurn(by: 1 | -1): void;
}

/** A row's value, one of several. On the marked row a click on its left arrow turns it back, and any other turns it on. */
export function Stepper({ value, marked, onTurn }: Props) {
  if (!marked) return <Words tone="grey" wrap="truncate">{`  ${value}`}</Words>;
  return (
    <Clickable onClick={(column) => onTurn(column < 2 ? -1 : 1)}>
      <Words tone="yellow">{`‹ ${value} ›`}</Words>
    </Clickable>
  );
}
