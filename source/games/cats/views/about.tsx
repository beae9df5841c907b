import { Box } from 'ink';
import { Paragraph } from '../../../ui/words.js';
import { parseSetup } from '../engine/setup.js';
import { outlook } from './outlook.js';

const SECTIONS = [
  [
    [
      'Get every cat onto one square.',
      'Each turn you put the dog on a square: press its number, click it, or use the arrows and Enter. Then each cat rolls a die:',
    ],
    ['1-3', 'It steps straight away from the dog, or stays if that would leave the board.'],
    ['4-5', 'It steps to a square beside the dog. It always moves, even if it is beside the dog already.'],
    ['6', "It jumps to the dog's square."],
    ['Under the dog,', 'it hops to a square next door. Diagonals count as next door.'],
  ],
  [
    [
      'Tip:',
      'half of all rolls flee, and no cat flees past a wall, so drive them into a corner. A cat wears its last roll on its chest.',
    ],
  ],
  [['Clowder:', 'cats that meet stay together and share a die. Try to beat par.']],
  [
    [
      'Puzzle:',
      'the rolls are on show, and a cat with a choice takes the square with the lowest number. Par earns three stars.',
    ],
  ],
  [['Classic:', `every cat for itself. ${outlook('classic', parseSetup('classic', {}))}`]],
  [
    [
      'The coach',
      'rates each square, and shows after → how many cats to expect on each. Using it, undo or restart leaves a game unranked: it sets no high score, but a puzzle still earns its stars.',
    ],
  ],
  [['NumLock off?', 'Any corner key of the keypad, or its 5, makes the arrows mean 8, 4, 6 and 2 until you quit.']],
];

export function About() {
  return (
    <Box flexDirection="column" gap={1}>
      {SECTIONS.map((paragraphs) => (
        <Box key={paragraphs[0]?.[0]} flexDirection="column">
          {paragraphs.map(([lead, rest]) => (
            <Paragraph key={lead} lead={lead}>
              {rest}
            </Paragraph>
          ))}
        </Box>
      ))}
    </Box>
  );
}
