import { useTouch } from '../../../../kit/ui/browser/use-touch.js';
import type { Topic } from '../../../../kit/ui/game-screens.js';
import { commonKeys, keymap } from '../../../../kit/ui/keymap.js';
import { Sections } from '../../../../kit/ui/words.js';
import { RULES } from '../../engine/duel/wording.js';
import { MOVE_RULE } from '../about.js';
import { catsKeys } from '../keys.js';

export const duelKeys = keymap('cats-duel', {
  strength: { label: "Computer's level", keys: ['l'] },
  people: { label: 'One or two players', keys: ['t'] },
  resign: { label: 'Resign', keys: ['q'] },
});

const LOOK_FIRST = [
  'Look first.',
  'Select a square with the arrows, or point at it, to see where the cats would go. Enter, a click or its number moves the dog.',
];

const sectionsFor = (isTouch: boolean) => [
  [['Duel:', RULES.join(' ')]],
  [...MOVE_RULE, ['With a choice,', "it takes a square nearest that dog's home, and of those the lowest."]],
  [
    ['Dog X', 'goes first, and its home is on the left. It starts a step further back, which makes the game fair.'],
    ...(isTouch ? [] : [LOOK_FIRST]),
    ['Tip:', "the middle column of rolls is your rival's. Leave no cat where that roll takes it to their home."],
  ],
];

export const duelTopic: Topic = {
  id: 'cats-duel',
  title: 'Duel',
  byTouch: 'the first tap on a square shows what the move would do, and a second on the same square plays it.',
  keys: duelKeys,
  shares: [...Object.values(commonKeys), catsKeys.prompt],
  reserved: { keys: [...'0123456789'], does: 'moves the dog' },
  About: () => <Sections of={sectionsFor(useTouch())} />,
};
