import { Box } from 'ink';
import type { Topic } from '../../../kit/ui/game-screens.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { Paragraph } from '../../../kit/ui/words.js';
import { ROOM_MS } from '../../lobby/room/tuning.js';
import { roomKeys } from './keys.js';

const seconds = (ms: number) => `${ms / 1000} seconds`;

export const rooms: Topic = {
  id: 'room',
  title: 'Rooms',
  byTouch: 'Invite sends a friend the link to your room, and Say has a few phrases.',
  keys: roomKeys,
  shares: [commonKeys.confirm, commonKeys.back, commonKeys.help],
  About: () => (
    <Box flexDirection="column" gap={1}>
      <Paragraph lead="Quick play">
        joins the liveliest public room, and bots fill the field. With an SSH key you are rated against other people.
      </Paragraph>
      <Paragraph lead="A private room">
        is not listed or rated. Send a friend the line under the game. Only those who have its code can join or watch.
      </Paragraph>
      <Paragraph lead="Nothing pauses.">
        {`If your connection drops, come back within ${seconds(ROOM_MS.away)}; a guest joins with their seat code. A turn, or an idle seat, lasts ${seconds(ROOM_MS.turn)}.`}
      </Paragraph>
    </Box>
  ),
};
