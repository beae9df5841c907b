import { Box } from 'ink';
import type { Topic } from '../../../../kit/ui/game-screens.js';
import { Paragraph } from '../../../../kit/ui/words.js';
import { UPGRADES } from '../../engine/voyage/upgrades.js';
import { BILLS } from './words.js';

const { comet: _, ...foes } = BILLS;

const SECTIONS = [
  [
    [
      'Voyage',
      'is fifteen waves, and every fifth is a boss. After each you pick an upgrade, and can take each twice. You fly as in Arcade.',
    ],
    ['Each boss beaten', 'pays for the ships in hand and brings a new fleet: five at first, then four, then three.'],
  ],
  Object.values(foes).map(([name, answer]) => [`${name}:`, answer]),
  Object.values(UPGRADES).map(([name, first, second]) => [`${name}:`, `${first} II: ${second}`]),
];

export const voyageTopic: Topic = {
  id: 'comets-voyage',
  title: 'Voyage',
  keys: {},
  shares: [],
  About: () => (
    <Box flexDirection="column" gap={1}>
      {SECTIONS.map((section) => (
        <Box key={section[0]?.[0]} flexDirection="column">
          {section.map(([lead, rest]) => (
            <Paragraph key={lead} lead={lead}>
              {rest}
            </Paragraph>
          ))}
        </Box>
      ))}
    </Box>
  ),
};
