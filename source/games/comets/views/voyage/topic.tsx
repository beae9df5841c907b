import type { Topic } from '../../../../kit/ui/game-screens.js';
import { Sections } from '../../../../kit/ui/words.js';
import type { Boss, Newcomer } from '../../engine/voyage/snapshot.js';
import { UPGRADES } from '../../engine/voyage/upgrades.js';
import { BY_TOUCH } from '../about.js';
import { WAVE_CAPTIONS } from './words.js';

const LOOKS: Readonly<Record<Newcomer | Boss, string>> = {
  armoured: 'a square with a thick side',
  explosive: 'a star, ringed with ! once lit',
  hunter: 'H',
  well: '(G)',
  saucer: 'a flying saucer',
  bastion: 'a hexagon in a ring of plates',
  serpent: 'a chain of diamonds',
  pulsar: 'a spiked ball with three beams, marked OPEN or SHUT',
};

const SECTIONS = [
  [
    [
      'Voyage',
      'is fifteen waves, and every fifth is a boss. After each wave you pick an upgrade, and after each boss you get a new fleet. A win opens the next tier.',
    ],
    [
      'Meteors',
      'land in a ring that counts down: !3! !2! !1!. The ring follows you until you thrust, so fly out of it. No shield stops a meteor.',
    ],
  ],
  [
    ['Yours:', 'the solid dart, with a lit arrow beside it in a crowd; shots • ●; moons ● ○; mines [+]; embers ~.'],
    ['Dangers:', 'every outline, such as a round comet; every shot ×; every beam; the inside of a ring marked with !.'],
    ['Loose dots', 'are harmless. A ring of them round your ship means that it is new, and safe for a moment.'],
    ['The edges', 'wrap: what crosses one shows at the other.'],
    ['At the top,', 'the BOSS bar is its health. BLINK means that your dash is ready, and RAPID that you fire faster.'],
  ],
  Object.entries(LOOKS).map(([kind, look]) => {
    const [name, answer] = WAVE_CAPTIONS[kind as keyof typeof LOOKS];
    return [`${name}:`, `${look}. ${answer}`];
  }),
  Object.values(UPGRADES).map(([name, first, second]) => [`${name}:`, `${first} II: ${second}`]),
];

export const voyageTopic: Topic = {
  id: 'comets-voyage',
  title: 'Voyage',
  byTouch: BY_TOUCH,
  keys: {},
  shares: [],
  About: () => <Sections of={SECTIONS} />,
};
