import { Box } from 'ink';
import type { Topic } from '../../../kit/ui/game-screens.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { resultKeys } from '../../../kit/ui/rivals.js';
import { Paragraph } from '../../../kit/ui/words.js';

export const ghostsTopic: Topic = {
  id: 'chase',
  title: 'Ghosts',
  keys: resultKeys,
  shares: Object.values(commonKeys),
  About: () => (
    <Box flexDirection="column" gap={1}>
      <Paragraph lead="A ghost">
        is an earlier run, faint and harmless. Race any row of Scores. On a level or a daily you race your own best. A
        raced game ranks like any other.
      </Paragraph>
      <Paragraph lead="After a game">
        you can watch it, copy your result with the way to play the same game, and locally save it as a file.
      </Paragraph>
    </Box>
  ),
};
