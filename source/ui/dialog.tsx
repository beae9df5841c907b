import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Hue } from '../canvas/tone.js';
import { inkColour, Words } from './words.js';

const PLACES = {
  top: { alignItems: 'flex-start', justifyContent: 'center', padding: 1 },
  middle: { alignItems: 'center', justifyContent: 'center', padding: 1 },
  bottom: { alignItems: 'flex-end', justifyContent: 'center', padding: 1 },
  side: { alignItems: 'center', justifyContent: 'flex-end' },
} as const;

/** How wide a dialog at the side is. */
export const SIDE_COLUMNS = 19;

export type Place = keyof typeof PLACES;

interface Props {
  readonly title?: string;
  readonly tone?: Hue;
  readonly place?: Place;
  readonly children?: ReactNode;
}

/** A box over its parent, hiding the text and the canvas under it. It must be the last child. */
export function Dialog({ title, tone = 'cyan', place = 'middle', children }: Props) {
  return (
    <Box position="absolute" width="100%" height="100%" {...PLACES[place]}>
      <Box
        flexDirection="column"
        {...(place === 'side' ? { width: SIDE_COLUMNS, paddingLeft: 1 } : { alignItems: 'center', paddingX: 2 })}
        borderStyle="round"
        borderColor={inkColour(tone)}
        backgroundColor={inkColour('paper')}
      >
        {title && (
          <Words tone={tone} bold>
            {title}
          </Words>
        )}
        {children}
      </Box>
    </Box>
  );
}
