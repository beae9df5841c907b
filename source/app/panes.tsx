import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../terminal/port.js';
import { useRoom } from '../ui/screen.js';
import { inkColour } from '../ui/words.js';

/** Beyond this a page is centred, since rows that long are hard to follow. */
const LARGEST: Size = { columns: 110, rows: 34 };
const RULE_COLUMNS = 3;

/** The part of a titled screen that a page of text uses, under so many rows of its own. */
export function usePage(rowsAbove: number): Size {
  const { columns, rows } = useRoom();
  return { columns: Math.min(LARGEST.columns, columns - 2), rows: Math.min(LARGEST.rows, rows - rowsAbove) };
}

interface Props {
  readonly page: Size;
  readonly listColumns: number;
  readonly list: ReactNode;
  detail(size: Size): ReactNode;
}

/** A list, and beside it what there is to say of its marked item. */
export function Panes({ page, listColumns, list, detail }: Props) {
  const size = { columns: page.columns - listColumns - RULE_COLUMNS, rows: page.rows };
  return (
    <Box width={page.columns} height={page.rows} alignSelf="center" flexShrink={0}>
      <Box width={listColumns + 1} flexShrink={0} paddingRight={1} flexDirection="column">
        {list}
      </Box>
      <Box
        width={size.columns + 2}
        flexDirection="column"
        paddingLeft={1}
        borderStyle="single"
        borderColor={inkColour('greyDim')}
        {...{ borderTop: false, borderRight: false, borderBottom: false }}
      >
        {detail(size)}
      </Box>
    </Box>
  );
}
