import { Box } from 'ink';
import { textWidth } from '../canvas/width.js';
import { useTouch } from './browser/use-touch.js';
import { Button, Clickable } from './clickable.js';
import { useDirections } from './use-directions.js';
import { Words } from './words.js';

interface Props {
  readonly names: readonly string[];
  readonly chosen: number;
  readonly columns: number;
  onChoose(index: number): void;
}

const ARROW_COLUMNS = { usual: 2, touch: 6 };

/** The first and last tab to show: the chosen one, and as many neighbours as fit. */
function spanOf({ names, chosen, columns }: Props, arrowColumns: number): [first: number, last: number] {
  const widthOf = (first: number, last: number) => textWidth(` ${names.slice(first, last + 1).join('  ')} `);
  let [first, last] = [0, names.length - 1];
  if (widthOf(first, last) <= columns) return [first, last];
  while (first < last && widthOf(first, last) > columns - arrowColumns * 2) {
    if (last - chosen > chosen - first) last--;
    else first++;
  }
  return [first, last];
}

function TouchTabs({ names, chosen, onChoose, first, last }: Props & Record<'first' | 'last', number>) {
  const tab = (index: number, sign?: string) =>
    index in names && (
      <Button key={index} name={names[index]} isCurrent={index === chosen} onClick={() => onChoose(index)}>
        <Words tone={index === chosen ? 'yellow' : 'plain'}>{sign ?? names[index]}</Words>
      </Button>
    );
  return (
    <Box flexShrink={0} justifyContent="center">
      {tab(first - 1, ' ‹‹ ')}
      {names.map((_, index) => index >= first && index <= last && tab(index))}
      {tab(last + 1, ' ›› ')}
    </Box>
  );
}

/** A row of names, of which the chosen one stands out with or without colour. Left, Right and clicks choose. */
export function Tabs(props: Props) {
  const { names, chosen, onChoose } = props;
  const turn = (by: number) => () => onChoose((chosen + by + names.length) % names.length);
  useDirections({ left: turn(-1), right: turn(1) });
  const isTouch = useTouch();
  const [first, last] = spanOf(props, ARROW_COLUMNS[isTouch ? 'touch' : 'usual']);
  if (isTouch) return <TouchTabs {...props} first={first} last={last} />;
  const arrow = (sign: string, to: number) =>
    to in names && (
      <Clickable onClick={() => onChoose(to)}>
        <Words tone="grey">{sign}</Words>
      </Clickable>
    );
  return (
    <Box height={1} flexShrink={0} justifyContent="center">
      {arrow('‹ ', first - 1)}
      {names.slice(first, last + 1).map((name, offset) => {
        const on = first + offset === chosen;
        return (
          <Clickable key={name} onClick={() => onChoose(first + offset)}>
            <Words tone={on ? 'cyan' : 'grey'} bold={on} inverse={on}>{` ${name} `}</Words>
          </Clickable>
        );
      })}
      {arrow(' ›', last + 1)}
    </Box>
  );
}
