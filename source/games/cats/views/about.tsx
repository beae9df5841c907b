import { useTouch } from '../../../kit/ui/browser/use-touch.js';
import { Sections } from '../../../kit/ui/words.js';
import { THING_RULES } from '../engine/puzzle/things.js';
import { parseSetup } from '../engine/setup.js';
import { outlook } from './outlook.js';

export const MOVE_RULE = [
  ['flee (1-3):', 'It steps straight away from the dog, or stays if that would leave the board.'],
  [
    'come (4-5):',
    'It steps to a square beside the dog, or towards it. It always moves, even if it is beside the dog already.',
  ],
  ['jump (6):', "It jumps to the dog's square."],
  ['Under the dog,', 'it hops to a square next door. Diagonals count as next door.'],
];

const sectionsFor = (isTouch: boolean) => [
  [
    [
      'Get every cat onto one square.',
      `Each turn you put the dog on a square${isTouch ? '' : ': press its number, click it, or use the arrows and Enter'}. Then each cat rolls a die:`,
    ],
    ...MOVE_RULE,
  ],
  [
    [
      'Tip:',
      'half of all rolls flee, and no cat flees past a wall, so drive them into a corner. A cat wears its last roll on its chest.',
    ],
  ],
  [['Clowder:', 'cats that meet stay together and share a die. Par is the mean of best play.']],
  [
    [
      'Round:',
      'nine deals of Clowder. Each move costs the turns that the best one would have saved, so luck plays no part.',
    ],
  ],
  [
    [
      'Puzzle:',
      'the rolls are on show, and each cat wears what it will do next. A cat with a choice takes the square with the lowest number. Par earns three stars.',
    ],
    [
      'Pencil:',
      `${isTouch ? 'tap' : 'select or point at'} a square to see where the cats would go. The pencil keeps that move on the board, so that you can try the next. It is free, and nothing is played until the cats are herded and you say so.`,
    ],
    ['Fences:', THING_RULES.fences],
    ['Ponds:', THING_RULES.ponds],
    ['Boxes:', THING_RULES.boxes],
    ['Flaps:', THING_RULES.flaps],
    ['Dark glasses:', THING_RULES.contrary],
  ],
  [['Classic:', `every cat for itself. ${outlook('classic', parseSetup('classic', {}))}`]],
  [
    [
      'The coach',
      'rates each square, and shows after → how many cats to expect on each. In a puzzle it gives hints, from a nudge to the move. Help, undo and restart each warn first, and then leave a game unranked: it sets no high score, but a puzzle still earns its stars.',
    ],
  ],
];
const KEYPAD = [
  ['NumLock off?', 'Any corner key of the keypad, or its 5, makes the arrows mean 8, 4, 6 and 2 until you quit.'],
];

export const About = () => <Sections of={useTouch() ? sectionsFor(true) : [...sectionsFor(false), KEYPAD]} />;
