import { Box } from 'ink';
import { useTouch } from '../../../kit/ui/browser/use-touch.js';
import type { Topic } from '../../../kit/ui/game-screens.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { Paragraph } from '../../../kit/ui/words.js';
import { replayKeys } from './keys.js';
import { SKIP_SECONDS } from './replay-player.js';

export const replays: Topic = {
  id: 'replay',
  title: 'Replays',
  keys: replayKeys,
  shares: [commonKeys.back, commonKeys.help],
  About: () => (
    <Box flexDirection="column" gap={1}>
      <Paragraph>{`Every finished game is kept. In Scores, choose an entry${useTouch() ? '' : ' or press its number'} to play it.`}</Paragraph>
      <Paragraph>
        {`A skip is ${SKIP_SECONDS} seconds, or one turn of a game that has turns. ${useTouch() ? 'Tap' : 'Click'} or drag on the bar to go anywhere.`}
      </Paragraph>
      <Paragraph>The speed goes from a quarter of the game's own to eight times it.</Paragraph>
    </Box>
  ),
};
