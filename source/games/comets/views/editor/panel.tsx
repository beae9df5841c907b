import { Box } from 'ink';
import { counted } from '../../../../kit/rules/text/wording.js';
import type { Size } from '../../../../kit/terminal/port.js';
import { type Hint, Hints } from '../../../../kit/ui/hints.js';
import { Paragraph, Words } from '../../../../kit/ui/words.js';
import { FRAME_MS } from '../../engine/classic.js';
import type { CometSpec } from '../../engine/layout/comet-spec.js';
import { framesToShip } from '../../engine/levels/editing/adjust.js';
import { COMET_HUES } from '../picture/comet.js';
import type { Tool } from './pointer.js';

interface Props {
  readonly size: Size;
  readonly comets: readonly CometSpec[];
  readonly selected: number;
  readonly tool: Tool;
  /** Listed if there is room. */
  readonly hints: readonly Hint[];
}

const READING_ROWS = 5;

const short = (value: number) => String(Number(value.toFixed(2)));

/** In a column, or wrapped on three lines. */
export function hasRoomForHints({ columns, rows }: Size): boolean {
  return rows >= 13 || (columns >= 40 && rows >= 8);
}

/** Beside the field: the figures of the comet in hand. */
export function Panel({ size, comets, selected, tool, hints }: Props) {
  const comet = comets[selected];
  const isWide = size.columns >= 20;
  const pair = (label: string, own: Tool, values: readonly number[]) => (
    <Words wrap="truncate" tone={tool === own ? 'yellow' : 'plain'} bold={tool === own}>
      {`${tool === own ? '❯' : ' '}${isWide ? ` ${label.padEnd(9)}` : ''}${values.map(short).join(' ')}`}
    </Words>
  );
  const frames = comet && framesToShip(comet);
  return (
    <Box width={size.columns} height={size.rows} flexDirection="column" overflow="hidden" flexShrink={0}>
      <Box flexDirection="column" height={hasRoomForHints(size) ? READING_ROWS : size.rows} flexShrink={0}>
        {comet ? (
          <>
            <Words wrap="truncate">
              <Words tone={COMET_HUES[comet.size]} bold>{`${comet.size} `}</Words>
              <Words tone="grey">
                {isWide ? `${selected + 1} of ${counted(comets.length, 'comet')}` : `${selected + 1}/${comets.length}`}
              </Words>
            </Words>
            {pair('place', 'move', [comet.x, comet.y])}
            {pair('velocity', 'aim', [comet.vx, comet.vy])}
            {typeof frames === 'number' && (
              <Paragraph tone={frames === 0 ? 'red' : 'orange'}>
                {frames === 0 ? 'Starts on the ship!' : `Hits the ship at ${((frames * FRAME_MS) / 1000).toFixed(1)} s`}
              </Paragraph>
            )}
          </>
        ) : (
          <Paragraph tone="grey">No comets yet. Click the field, or add one.</Paragraph>
        )}
      </Box>
      {hasRoomForHints(size) &&
        (size.rows >= hints.length + READING_ROWS ? (
          hints.map((hint) => <Hints key={hint[1]} hints={[hint]} />)
        ) : (
          <Hints hints={hints} />
        ))}
    </Box>
  );
}
