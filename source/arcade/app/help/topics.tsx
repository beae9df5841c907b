import { Box } from 'ink';
import type { Topic } from '../../../kit/ui/game-screens.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { Paragraph } from '../../../kit/ui/words.js';
import type { LoadedGame } from '../load-games.js';
import { replays } from '../replay/topic.js';
import { chaseTopic } from '../rivals/topic.js';
import { rooms } from '../room/topic.js';
import type { Venue } from '../venue.js';

const menus: Topic = {
  id: 'common',
  title: 'Menus',
  keys: commonKeys,
  shares: [],
  reserved: { keys: [...'0123456789'], does: 'chooses by number' },
  About: () => (
    <Box flexDirection="column" gap={1}>
      <Paragraph>
        A number in the menu chooses its row at once. Lists also take H, J, K, L, Tab and the wheel.
      </Paragraph>
      <Paragraph>
        Click or tap any row, tab or hint; » turns to more hints. To select text, hold Shift as you drag, or turn the
        mouse off in Settings.
      </Paragraph>
      <Paragraph>Leave a game whenever you like: it waits under Continue. Ctrl-C quits from any screen.</Paragraph>
      <Paragraph>
        Settings can change every key, the colours and the glyphs. If anything looks wrong, run doctor.
      </Paragraph>
    </Box>
  ),
};

/** The pages of help, which are also the groups in which keys are rebound. */
export function topicsOf(games: readonly LoadedGame[], { lobby }: Pick<Venue, 'lobby'> = {}): readonly Topic[] {
  return [
    ...games.flatMap((game) => [game, ...(game.moreTopics ?? [])]),
    ...(lobby ? [rooms] : []),
    chaseTopic,
    replays,
    menus,
  ];
}
