import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Dialog } from '../../../kit/ui/dialog.js';
import { useContentSize } from '../../../kit/ui/screen.js';
import { Words } from '../../../kit/ui/words.js';
import type { Result } from './mode-view.js';

/** With fewer rows than this, the box spares none for blank lines. */
const ROOMY_ROWS = 20;

interface Props {
  readonly result: Result;
  readonly won: boolean;
  /** What the player gathered on the way. */
  readonly summary?: ReactNode;
  /** What is the player's own: how the game ranks, and what to do next. */
  readonly children?: ReactNode;
}

export function ResultBox({ result: { title, figures, more }, won, summary, children }: Props) {
  const { columns, rows } = useContentSize('untitled');
  return (
    <Dialog title={title} tone={won ? 'green' : 'red'} place="bottom">
      <Box gap={columns < 50 && figures.length > 3 ? 1 : 3} marginY={rows < ROOMY_ROWS || figures.length === 0 ? 0 : 1}>
        {figures.map(([name, value]) => (
          <Box key={name} flexDirection="column" alignItems="center">
            <Words tone="grey">{name}</Words>
            <Words bold>{value}</Words>
          </Box>
        ))}
      </Box>
      {summary}
      {more}
      {children}
    </Dialog>
  );
}
