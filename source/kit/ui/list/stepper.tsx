import { Box } from 'ink';
import { useContext } from 'react';
import { useTouch } from '../browser/use-touch.js';
import { ClickArea, Clickable } from '../clickable.js';
import { Words } from '../words.js';
import { MarkRowContext } from './touch-list.js';

interface Props {
  readonly value: string;
  readonly marked: boolean;
  onTurn(by: 1 | -1): void;
}

/** Keeps the two arrows a thumb's width apart. */
const LEAST_VALUE_COLUMNS = 7;

function TouchStepper({ value, marked, onTurn }: Props) {
  const markRow = useContext(MarkRowContext);
  const arrow = (sign: string, name: string, by: 1 | -1) => {
    const turn = () => {
      markRow();
      onTurn(by);
    };
    return (
      <Clickable name={name} onClick={turn} paddingX={1}>
        <Words tone="cyan" bold>
          {sign}
        </Words>
      </Clickable>
    );
  };
  return (
    <Box flexGrow={1} flexShrink={0}>
      {arrow('‹', 'previous', -1)}
      <Box flexGrow={1} minWidth={LEAST_VALUE_COLUMNS} justifyContent="center">
        <Words tone={marked ? 'yellow' : 'plain'}>{value}</Words>
      </Box>
      {arrow('›', 'next', 1)}
    </Box>
  );
}

/** A row's value, one of several. On the marked row a click on its left arrow turns it back, and any other turns it on. */
export function Stepper(props: Props) {
  const { value, marked, onTurn } = props;
  if (useTouch()) return <TouchStepper {...props} />;
  if (!marked) return <Words tone="grey" wrap="truncate">{`  ${value}`}</Words>;
  return (
    <ClickArea onClick={(column) => onTurn(column < 2 ? -1 : 1)}>
      <Words tone="yellow">{`‹ ${value} ›`}</Words>
    </ClickArea>
  );
}
