import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../../kit/terminal/port.js';
import { useChoiceRows } from '../../kit/ui/browser/use-touch.js';
import { useBorder } from '../../kit/ui/ink/ink-look.js';
import { useContentSize } from '../../kit/ui/screen.js';
import { Words } from '../../kit/ui/words.js';

/** Beyond this a page is centred, since rows that long are hard to follow. */
const LARGEST: Size = { columns: 110, rows: 34 };
const RULE_COLUMNS = 3;
/** On a narrower page, the detail goes under the list. */
const SIDE_BY_SIDE_COLUMNS = 62;
/** In fewer rows than this, none is spent on a gap. */
const AIRY_ROWS = 16;

const LEFT_ONLY = { borderTop: false, borderRight: false, borderBottom: false };

export interface PaneArea extends Size {
  /** The blank rows, one or none, to leave above it and between its parts. */
  readonly gap: number;
  /** The rows that an item of a list takes. */
  readonly choiceRows: number;
}

/** The part of a titled screen that a page of text uses, under so many rows of its own and a gap. */
export function usePage(rowsAbove = 0): PaneArea {
  const { columns, rows } = useContentSize();
  const choiceRows = useChoiceRows();
  const gap = rows >= AIRY_ROWS ? 1 : 0;
  return {
    columns: Math.min(LARGEST.columns, columns - 2),
    rows: Math.min(LARGEST.rows, rows - rowsAbove - gap),
    gap,
    choiceRows,
  };
}

interface Props {
  readonly page: Size;
  /** What the list takes of the page when it is beside the detail, and when it is above it. */
  readonly listColumns: number;
  readonly listRows: number;
  list(size: Size): ReactNode;
  detail(size: Size): ReactNode;
}

/** A list, and beside or under it what there is to say of its marked item. */
export function Panes({ page, listColumns, listRows, list, detail }: Props) {
  const rule = useBorder('single', 'greyDim');
  const { columns, rows } = page;
  const beside = columns >= SIDE_BY_SIDE_COLUMNS;
  const listSize = beside ? { columns: listColumns, rows } : { columns, rows: listRows };
  const size = beside
    ? { columns: columns - listColumns - RULE_COLUMNS, rows }
    : { columns, rows: rows - listRows - 1 };
  const pane = ({ columns: width, rows: height }: Size, inside: ReactNode) => (
    <Box width={width} height={height} flexShrink={0} flexDirection="column" overflow="hidden">
      <Box flexShrink={0} flexDirection="column">
        {inside}
      </Box>
    </Box>
  );
  return (
    <Box flexDirection={beside ? 'row' : 'column'} alignSelf="center" flexShrink={0}>
      {pane(listSize, list(listSize))}
      {beside ? (
        <Box marginX={1} width={1} {...rule} {...LEFT_ONLY} />
      ) : (
        <Words tone="greyDim">{'─'.repeat(columns)}</Words>
      )}
      {pane(size, detail(size))}
    </Box>
  );
}
