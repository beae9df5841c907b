import { Box } from 'ink';
import type { Size } from '../terminal/port.js';
import { useTouch } from './browser/use-touch.js';
import { widest } from './fitted.js';
import { Words } from './words.js';

const inWords = ({ columns, rows }: Size) => `${columns}×${rows}`;

/** Says what a screen needs, in the most words that the terminal has room for. */
export function TooSmall({ size, needs }: { readonly size: Size; readonly needs: Size }) {
  const turn = size.columns < needs.columns ? 'sideways' : 'upright';
  const full = useTouch()
    ? ['This screen needs more room.', `Try the phone ${turn}.`]
    : [`This screen needs ${inWords(needs)}.`, `The terminal is ${inWords(size)}.`];
  const wordings = [[full.join(' ')], full, [`Needs ${inWords(needs)}`], ['Needs', inWords(needs)], [inWords(needs)]];
  const lines = wordings.find((each) => each.length <= size.rows && widest(each) <= size.columns) ?? ['!'];
  return (
    <Box width={size.columns} height={size.rows} flexDirection="column" alignItems="center" justifyContent="center">
      {lines.map((line) => (
        <Words key={line}>{line}</Words>
      ))}
    </Box>
  );
}
