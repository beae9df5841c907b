import { Box } from 'ink';
import { useTouch } from '../../../kit/ui/browser/use-touch.js';
import type { Topic } from '../../../kit/ui/game-screens.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { useSession } from '../../../kit/ui/session.js';
import { Paragraph } from '../../../kit/ui/words.js';
import { useApp } from '../app-context.js';
import type { LoadedGame } from '../load-games.js';
import { replays } from '../replay/topic.js';
import { ghostsTopic } from '../rivals/topic.js';
import { rooms } from '../room/topic.js';
import type { Venue } from '../venue.js';

const BY_TOUCH = [
  'Tap a row to choose it, and drag a list to scroll it. Where a row has more to show, the first tap shows it.',
  'What else a screen can do is in the buttons beside it.',
  'Leave a game whenever you like: it waits under Continue.',
];

const menus: Topic = {
  id: 'common',
  title: 'Menus',
  keys: commonKeys,
  shares: [],
  reserved: { keys: [...'0123456789'], does: 'chooses by number' },
  About: () =>
    useTouch() ? (
      <Paragraph>{BY_TOUCH.join('\n\n')}</Paragraph>
    ) : (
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
    ghostsTopic,
    replays,
    menus,
  ];
}

/** The pages that apply where this player is. */
export function useTopics(): readonly Topic[] {
  const [{ games, venue }, { page }] = [useApp(), useSession()];
  return topicsOf(games, venue).filter(({ needsTerminal }) => !(page && needsTerminal));
}
