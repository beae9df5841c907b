import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Hue } from '../canvas/tone.js';
import { inkColour, Words } from './words.js';

interface Props {
  readonly title?: string;
  readonly tone?: Hue;
  readonly place?: 'flex-start' | 'center' | 'flex-end';
  readonly children?: ReactNode;
}

/** A box over the middle of its parent, hiding the text and the canvas under it. It must be the last child. */
export function Dialog({ title, tone = 'cyan', place = 'center', children }: Props) {
  return (
    <Box position="absolute" width="100%" height="100%" padding={1} alignItems={place} justifyContent="center">
      <Box
        flexDirection="column"
        alignItems="center"
        paddingX={2}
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
