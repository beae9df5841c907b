import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Hue } from '../canvas/tone.js';
import { Clickable } from './clickable.js';
import { useBorder } from './ink-look.js';
import { useTerminal } from './session.js';
import { Words } from './words.js';

const PLACES = {
  top: { justifyContent: 'flex-start', alignItems: 'center' },
  middle: { justifyContent: 'center', alignItems: 'center' },
  bottom: { justifyContent: 'flex-end', alignItems: 'center' },
  side: { justifyContent: 'center', alignItems: 'flex-end' },
} as const;

/** In a smaller terminal a dialog has no margin to spare. */
const ROOMY = { columns: 50, rows: 16 };

/** How wide a dialog at the side is. */
export const SIDE_COLUMNS = 19;

export type DialogPosition = keyof typeof PLACES;

interface Props {
  readonly title?: string;
  readonly tone?: Hue;
  readonly place?: DialogPosition;
  readonly children?: ReactNode;
}

/** A box over its parent, hiding the text and the canvas under it from the eye and the mouse. It must be the last child. */
export function Dialog({ title, tone = 'cyan', place = 'middle', children }: Props) {
  const { columns, rows } = useTerminal('size');
  const border = useBorder('round', tone, 'paper');
  const aside = place === 'side';
  const [across, down] = [!aside && columns >= ROOMY.columns ? 1 : 0, !aside && rows >= ROOMY.rows ? 1 : 0];
  return (
    <Box
      position="absolute"
      width="100%"
      height="100%"
      flexDirection="column"
      paddingX={across}
      paddingY={down}
      overflow="hidden"
      {...PLACES[place]}
    >
      <Clickable
        onClick={() => {}}
        flexDirection="column"
        flexShrink={1}
        overflow="hidden"
        {...(aside ? { width: SIDE_COLUMNS, paddingLeft: 1 } : { paddingX: across + 1 })}
        {...border}
      >
        <Box flexDirection="column" flexShrink={0} alignItems={aside ? 'stretch' : 'center'}>
          {title && (
            <Words tone={tone} bold>
              {title}
            </Words>
          )}
          {children}
        </Box>
      </Clickable>
    </Box>
  );
}
