import type { GlyphSet } from '../../../../kit/canvas/glyphs.js';
import type { Look } from '../../../../kit/canvas/look.js';
import { KEYPAD } from '../../engine/board.js';
import { type Idea, ideasIn, NO_THINGS, THING_RULES } from '../../engine/puzzle/things.js';
import { outlook } from '../outlook.js';
import { GLASSES } from '../picture/animals.js';
import { FENCE, FIXTURES, picketOf } from '../picture/things.js';
import type { PanelInput } from './panel.js';
import { type Block, keyed, type Line, QUIET, wrap } from './prose.js';

/** Each fits the narrowest panel, after its sign. */
const THINGS_IN_BRIEF: Readonly<Record<Idea, string>> = {
  fences: 'fence: 6 crosses',
  ponds: 'pond: no cats',
  boxes: 'box: holds a cat',
  flaps: 'flap: leads on',
  contrary: 'swaps 1-3, 4-5',
};

function signOf(idea: Idea, glyphs: GlyphSet): readonly [string, Look] {
  if (idea === 'fences') return [picketOf(glyphs).repeat(3), FENCE];
  if (idea === 'contrary') return [`${GLASSES}-${GLASSES}`, { bold: true }];
  return [FIXTURES[idea].sign, { tone: FIXTURES[idea].hue, bold: true }];
}

/** The rule of each thing on a puzzle's board. */
export function thingRules({ snapshot: { puzzle }, columns }: PanelInput, glyphs: GlyphSet): Block[] {
  return ideasIn(puzzle?.things ?? NO_THINGS).map((idea) => {
    const [sign, look] = signOf(idea, glyphs);
    return {
      weight: 9.2,
      lines: keyed(sign, THING_RULES[idea], columns, look),
      brief: keyed(sign, THINGS_IN_BRIEF[idea], columns, look),
    };
  });
}

/** The move rule. In brief, each part of it fits one line of the narrowest panel. */
export function legend({ setup, snapshot: { mode, size }, columns }: PanelInput): Block[] {
  const puzzle = mode === 'puzzle';
  const told = (...rules: (readonly [string, string])[]) =>
    rules.flatMap(([key, meaning]) => keyed(key, meaning, columns));
  const title: Line[] = puzzle
    ? []
    : wrap(mode === 'clowder' ? 'Each group rolls a die:' : 'Each cat rolls a die:', columns);
  const dice = told(
    ['Die 1-3:', 'steps straight away; a wall stops it'],
    ['Die 4-5:', `always moves, ${size > KEYPAD.size ? 'beside or toward dog' : 'ending beside the dog'}`],
    ['Die 6:', 'jumps to the dog'],
    ['Cat under the dog:', 'hops one square off'],
  );
  const brief = told(
    ['1-3:', 'flees the dog'],
    ['4-5:', 'comes beside it'],
    ['6:', 'jumps to it'],
    ['Under it:', 'hops off'],
  );
  const weight = puzzle ? 9 : 5;
  return [
    { weight, lines: [...title, ...dice], brief },
    {
      weight: weight - 0.1,
      lines: puzzle ? told(['Choice:', 'lowest square']) : [],
      brief: puzzle ? told(['Choice:', 'lowest no.']) : [],
      close: true,
    },
    { weight: weight - 0.2, lines: told(['Diagonals', 'count']), close: true },
    { weight: weight + 0.1, lines: setup.walk ? told(['Dog:', 'one step a turn']) : [], close: true },
  ];
}

export function chestNote({ columns }: PanelInput): Block {
  return { weight: 3, lines: wrap("A cat's chest shows its last roll.", columns, QUIET) };
}

export function aside({ setup, snapshot: { mode, round }, columns }: PanelInput): Block {
  if (mode === 'puzzle') return { weight: 2, lines: wrap('Get all on one square.', columns) };
  const clowder = round ? 'Only your choices count, not the dice.' : 'Cats that meet stay together.';
  const text = mode === 'clowder' ? clowder : outlook(mode, setup);
  return { weight: mode === 'classic' ? 4.5 : 4, lines: wrap(text, columns, { tone: 'violet' }) };
}
