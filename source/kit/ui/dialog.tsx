import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Hue } from '../canvas/tone.js';
import { usePadColumns, useTouch, useTouchRole } from './browser/use-touch.js';
import { useClicks } from './clickable.js';
import { useBorder } from './ink/ink-look.js';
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

/** The columns that a dialog leaves clear at each side, and those inside its border. */
function useMargins(): [outside: number, inside: number] {
  const { columns } = useTerminal('size');
  const padColumns = usePadColumns();
  if (useTouch()) return [padColumns, 1];
  return columns >= ROOMY.columns ? [1, 2] : [0, 1];
}

/** The most columns that a dialog has for its children. */
export function useDialogColumns(): number {
  const [outside, inside] = useMargins();
  return useTerminal('size').columns - 2 * (outside + 1 + inside);
}

export type DialogPosition = keyof typeof PLACES;

interface Props {
  readonly title?: string;
  readonly tone?: Hue;
  readonly place?: DialogPosition;
  readonly children?: ReactNode;
}

/** A box over its parent, hiding the text and the canvas under it from the eye and the mouse. It must be the last child. */
export function Dialog({ title, tone = 'cyan', place = 'middle', children }: Props) {
  const { rows } = useTerminal('size');
  const [[outside, inside], isTouch] = [useMargins(), useTouch()];
  const box = useClicks(() => {});
  useTouchRole(box, { isDialog: true });
  const border = useBorder('round', tone, 'paper');
  const aside = place === 'side';
  return (
    <Box
      position="absolute"
      width="100%"
      height="100%"
      flexDirection="column"
      paddingX={aside ? 0 : outside}
      paddingY={!aside && !isTouch && rows >= ROOMY.rows ? 1 : 0}
      overflow="hidden"
      {...PLACES[place]}
    >
      <Box
        ref={box}
        flexDirection="column"
        // If it is too tall, a touch screen must lose the title and not the buttons.
        justifyContent={isTouch ? 'flex-end' : 'flex-start'}
        flexShrink={1}
        overflow="hidden"
        {...(aside ? { width: SIDE_COLUMNS, paddingLeft: 1 } : { paddingX: inside })}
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
      </Box>
    </Box>
  );
}
