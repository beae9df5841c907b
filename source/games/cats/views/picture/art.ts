import type { GlyphSet } from '../../../../kit/canvas/glyphs.js';

/**
 * A cat and a dog of one size, drawn as they appear but for these letters:
 * L and R the eyes, M the mouth, T the tag that a cat wears, S a marking of its coat;
 * N the dog's nose, U its tongue, C its collar, and E, e and a its ears, as a full, a lower and an upper block.
 */
export interface Art {
  readonly columns: number;
  readonly rows: number;
  /** Solid animals have their faces cut out of them; outlined ones have them drawn in. */
  readonly style: 'solid' | 'outline';
  /** Whether faces of one row may sit above each other, as those with letters can without running together. */
  readonly stacks?: boolean;
  readonly cat: readonly string[];
  readonly dog: readonly string[];
  /** The same pictures, ready to paint: 99 cats have too many cells to go through one by one for each frame. */
  readonly runs: Readonly<Record<'cat' | 'dog', readonly Run[]>>;
}

/** One mark, so many times in a row. */
export interface Run {
  readonly across: number;
  readonly down: number;
  readonly mark: string;
  readonly length: number;
}

/** An outline hides what is behind it, from its first stroke to its last. Other spaces are left clear. */
function runsOf(lines: readonly string[], style: Art['style']): Run[] {
  return lines.flatMap((line, down) =>
    [...line.trimEnd().matchAll(/(.)\1*/g)]
      .filter(({ 1: mark, index }) => mark !== ' ' || (style === 'outline' && index > 0))
      .map(({ 0: { length }, 1: mark = '', index }) => ({ across: index, down, mark, length })),
  );
}

/** Reads a sheet on which the cat stands left of a `:` and the dog right of it. */
function sheet(style: Art['style'], ...lines: string[]): Art {
  const halves = lines.map((line) => line.split(':'));
  const [cat, dog] = [halves.map(([left = '']) => left), halves.map(([, right = '']) => right)];
  return {
    columns: cat[0]?.length ?? 0,
    rows: lines.length,
    style,
    cat,
    dog,
    runs: { cat: runsOf(cat, style), dog: runsOf(dog, style) },
  };
}

const LETTER = sheet('solid', 'T:@');

/** From the largest down. They keep to code page 437, which every console font has. */
// biome-ignore format: each sheet is a picture
const BLOCK_ART: readonly Art[] = [
  sheet(
    'solid',
    '  █▄       ▄█    :   e▄█████▄e     ',
    '  ███▄▄▄▄▄███    : eEE███████EEe   ',
    '  ███SSSSS███    : EEE█L███R█EEE   ',
    '─▐██L█████R██▌─  : EEE███████EEE   ',
    '─▐█████M█████▌─  : aEa███N███aEa   ',
    '   ▀▀█████▀▀   ▄ :    ▀██U██▀    ▄ ',
    '   ▄███T███▄   ▐▌:    ▄CCCCC▄   ▄█ ',
    '  ▐█S█████S█▌  █ :   █████████▄█▀  ',
    '  ▐██▌███▐██▌▄▀  :  ▄██▌▐█▌▐██▄    ',
  ),
  sheet(
    'solid',
    ' █▄   ▄█   : e▄███▄e   ',
    ' ██SSS██   :EE█L█R█EE  ',
    '=█L█M█R█=  :EE██N██EE  ',
    ' ▀█████▀ ▄ :a ▀█U█▀ a▄ ',
    '  ▄█T█▄  █ :  ▄CCC▄ ▄█ ',
    ' ▐█████▄▄▀ : ▄██▀███▀  ',
  ),
  sheet(
    'solid',
    ' █▄▄▄█  : e███e  ',
    '=█LMR█= :EEL█REE ',
    ' ▀███▀ ▄:Ea█N█aE ',
    ' ▐█T█▌▐▌: ▄CCC▄ ▌',
    ' █SSS█▀ : ██▀██▀ ',
  ),
  sheet(
    'solid',
    ' █▄▄▄█  : e███e  ',
    '=█LMR█= :EEL█REE ',
    ' ▀█T█▀  :Ea█N█aE ',
  ),
  sheet(
    'solid',
    '▐▄▄▄▌:eL█Re',
    '▐LMR▌:E▐N▌E',
  ),
  sheet(
    'solid',
    '▐▄▄▌:ELRE',
    '▐LR▌:a▐▌a',
  ),
  sheet('outline', '=LMR=:▐DOG▌'),
  sheet('solid', 'LMR:DOG'),
  sheet('solid', 'LR:D '),
  LETTER,
];

// biome-ignore format: each sheet is a picture
const LINE_ART: readonly Art[] = [
  sheet(
    'outline',
    '  /\\___/\\   :  __---__   ',
    ' (  L R  )  : / /L R\\ \\  ',
    ' == =M= ==  : \\_\\ N /_/  ',
    '  )  T  (  ,:    \\U/    ,',
    ' (       )//:   /   \\  //',
    '  \\_|_|_/_/ :  (_|_|_)=/ ',
  ),
  sheet(
    'outline',
    ' /\\_/\\  : /)_(\\  ',
    '( LMR ) :(/L R\\) ',
    ' ) T ( ,:  \\N/  ,',
    '(_|_|_)/: (_U_)_/',
  ),
  sheet(
    'outline',
    ' /\\_/\\  : /)_(\\  ',
    '( LMR ) :(/L R\\) ',
    ' > T <  :  \\N/   ',
  ),
  sheet(
    'outline',
    '/\\_/\\:/L R\\',
    '(LMR):U(N)U',
  ),
  sheet(
    'outline',
    '^__^:/LR\\',
    '(LR):\\NN/',
  ),
  sheet('outline', '=LMR=:[DOG]'),
  sheet('solid', 'LMR:DOG'),
  sheet('solid', 'LR:D '),
  LETTER,
];

export const artsOf = (glyphs: GlyphSet): readonly Art[] => (glyphs === 'ascii' ? LINE_ART : BLOCK_ART);

const showing = (arts: readonly Art[], marks: RegExp) => arts.filter(({ cat }) => cat.some((line) => marks.test(line)));
const setsOf = (arts: readonly Art[]) => ({
  lettered: showing(arts, /[TM]/).map((art) => ({ ...art, stacks: true })),
  plain: showing(arts, /L/),
});
const [BLOCK_SETS, LINE_SETS] = [setsOf(BLOCK_ART), setsOf(LINE_ART)];

/** Cats that have letters must show them at every size, and others must show their eyes. */
export function artsFor(glyphs: GlyphSet, cats: 'lettered' | 'plain'): readonly Art[] {
  return (glyphs === 'ascii' ? LINE_SETS : BLOCK_SETS)[cats];
}
