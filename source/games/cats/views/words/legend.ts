import type { GlyphSet } from '../../../../kit/canvas/glyphs.js';
import type { Look } from '../../../../kit/canvas/look.js';
import { KEYPAD } from '../../engine/board.js';
import { ROLLS, SIGNS, type Sign, signOf } from '../../engine/move-rule.js';
import { type Idea, ideasIn, NO_THINGS, THING_RULES } from '../../engine/puzzle/things.js';
import { outlook } from '../outlook.js';
import { GLASSES } from '../picture/animals.js';
import { FENCE, FIXTURES, picketOf } from '../picture/things.js';
import type { PanelInput } from './panel.js';
import { type Block, keyed, QUIET, wrap } from './prose.js';
import { SIGN_HUES } from './rolls.js';

/** Each fits the narrowest panel, after its sign. */
const THINGS_IN_BRIEF: Readonly<Record<Idea, string>> = {
  fences: 'fence: jump only',
  ponds: 'pond: no cats',
  boxes: 'box: holds a cat',
  flaps: 'flap: leads on',
  contrary: 'swaps flee, come',
};

function emblemOf(idea: Idea, glyphs: GlyphSet): readonly [string, Look] {
  if (idea === 'fences') return [picketOf(glyphs).repeat(3), FENCE];
  if (idea === 'contrary') return [`${GLASSES}-${GLASSES}`, { bold: true }];
  return [FIXTURES[idea].sign, { tone: FIXTURES[idea].hue, bold: true }];
}

/** The rule of each thing on a puzzle's board. */
export function thingRules({ snapshot: { puzzle }, columns }: PanelInput, glyphs: GlyphSet): Block[] {
  return ideasIn(puzzle?.things ?? NO_THINGS).map((idea) => {
    const [sign, look] = emblemOf(idea, glyphs);
    return {
      weight: 9.2,
      lines: keyed(sign, THING_RULES[idea], columns, look),
      brief: keyed(sign, THINGS_IN_BRIEF[idea], columns, look),
    };
  });
}

/** What each roll means. In brief, each fits one line of the narrowest panel. `odds` is for a die that is yet to be rolled. */
export function rollLegend(size: number, columns: number, odds = false): Pick<Block, 'lines' | 'brief'> {
  const meanings = {
    flee: ['a step straight away, unless a wall is there', 'a step away'],
    come: [
      `always a step, ${size > KEYPAD.size ? 'to or toward' : 'to'} the dog's side`,
      size > KEYPAD.size ? 'a step nearer' : 'to its side',
    ],
    jump: ["to the dog's square", 'to the dog'],
  };
  const share = (sign: Sign) => Math.round((100 * ROLLS.filter((roll) => signOf(roll) === sign).length) / ROLLS.length);
  const told = (length: 0 | 1) => [
    ...SIGNS.flatMap((sign) => {
      const key = odds && length === 0 ? `${sign} (${share(sign)}%):` : `${sign}:`;
      return keyed(key, meanings[sign][length] ?? '', columns, { tone: SIGN_HUES[sign], bold: true });
    }),
    ...(length === 0
      ? keyed('Under the dog:', 'hops one square off', columns)
      : keyed('Under it:', 'hops off', columns)),
  ];
  return { lines: told(0), brief: told(1) };
}

/** The move rule. */
export function legend({ setup, snapshot: { mode, size }, columns }: PanelInput): Block[] {
  const puzzle = mode === 'puzzle';
  const title = puzzle ? [] : wrap(mode === 'clowder' ? 'Each group rolls a die:' : 'Each cat rolls a die:', columns);
  const { lines, brief } = rollLegend(size, columns, !puzzle);
  const weight = puzzle ? 9 : 5;
  return [
    { weight, lines: [...title, ...lines], brief },
    {
      weight: weight - 0.1,
      lines: puzzle ? keyed('Choice:', 'lowest square', columns) : [],
      brief: puzzle ? keyed('Choice:', 'lowest no.', columns) : [],
      close: true,
    },
    { weight: weight - 0.2, lines: keyed('Diagonals', 'count', columns), close: true },
    { weight: weight + 0.1, lines: setup.walk ? keyed('Dog:', 'one step a turn', columns) : [], close: true },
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
