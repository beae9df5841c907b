import { useTouch } from '../../../../kit/ui/browser/use-touch.js';
import type { Topic } from '../../../../kit/ui/game-screens.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { Paragraphs } from '../../../../kit/ui/words.js';
import { BY_TOUCH } from '../about.js';
import { cometsKeys } from '../keys.js';
import { togetherKeys } from './keys.js';

const PARAGRAPHS = [
  ['Melee', 'lasts three minutes. A rival is worth 100, the ★ leader 200, a comet 5. Ram with your shield up.'],
  [
    'Co-op',
    "is Arcade's waves for a crew. You cannot hurt each other. Fly into a ring to bring back a pilot who is out.",
  ],
  ['Your ship', 'is the solid one, marked YOU, and its shots are •. It flies as in Arcade.'],
  ['A dotted ring', 'means a new ship, safe for three seconds or until it fires. An unbroken ring is a shield.'],
  ['In Melee', 'beware of the hollow ships, their shots × and the round comets. Loose dots are harmless.'],
];
const TWO_PLAYERS = ['Two players:', 'P2 has these keys, or the mouse if the terminal holds only one key at a time.'];

const { pause, restart, autoFire, steering } = cometsKeys;

export const togetherTopic: Topic = {
  id: 'comets-together',
  title: 'Melee, Co-op',
  byTouch: BY_TOUCH,
  keys: togetherKeys,
  shares: [pause, restart, autoFire, steering, commonKeys.confirm, commonKeys.back, commonKeys.help],
  About: () => <Paragraphs of={useTouch() ? PARAGRAPHS : [...PARAGRAPHS, TWO_PLAYERS]} />,
};
