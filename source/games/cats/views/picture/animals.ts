import type { Look } from '../../../../kit/canvas/look.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Hue, Tone } from '../../../../kit/canvas/tone.js';
import type { Reason } from '../../engine/move-rule.js';
import type { Art, Run } from './art.js';

/** Left eye, mouth, right eye. */
const FACES = {
  watchful: 'o.o',
  startled: 'OoO',
  smug: '-w-',
  cross: '>_<',
  curious: 'o.O',
  happy: '^w^',
} as const;

export type Mood = keyof typeof FACES;

export const MOODS: Readonly<Record<Reason, Mood>> = {
  startled: 'startled',
  fled: 'smug',
  cornered: 'cross',
  fenced: 'cross',
  wet: 'cross',
  boxed: 'smug',
  beside: 'curious',
  closer: 'curious',
  joined: 'happy',
};

const COATS: readonly Hue[] = ['orange', 'cyan', 'pink', 'yellow', 'violet', 'green', 'red', 'blue', 'grey'];
/** Markings and coats come round at different rates, so that cats of one colour still differ. */
const MARKINGS = ['"', ' ', '~', "'", ':'];

export const coatOf = (cat: number): Hue => COATS[cat % COATS.length] ?? 'grey';

/** A contrary cat has one over each eye. */
export const GLASSES = '■';

/** Where an animal is drawn, and how large. */
export interface Spot {
  readonly column: number;
  readonly row: number;
  readonly art: Art;
}

export interface CatLook {
  readonly cat: number;
  readonly mood: Mood;
  /** Shown at any size. Only the cats of a puzzle or a duel have one. */
  readonly letter?: string;
  /** Four letters at most: what it will do next, or in a game of dice what it last rolled. */
  readonly deed?: string;
  readonly contrary?: boolean;
}

export interface DogLook {
  readonly mood: Mood;
  /** In a duel, what it wears on its collar, from the longest way of saying it to the shortest. */
  readonly names?: readonly string[];
  readonly hue?: Hue;
}

/** The background of a cell, which an animal must keep around its edges. */
export type Ground = (column: number, row: number) => Tone | undefined;

type Stroke = readonly [glyph: string, look: Look];

function paint(surface: Surface, spot: Spot, runs: readonly Run[], ground: Ground, strokeOf: (mark: string) => Stroke) {
  for (const { across, down, mark, length } of runs) {
    const column = spot.column + across;
    const row = spot.row + down;
    const [glyph, { tone, bold, inverse }] = strokeOf(mark);
    // Some fonts' full blocks fall short of the cell, and would show the ground in stripes.
    const on = (glyph === '█' && tone) || ground(column, row);
    surface.text(column, row, length === 1 ? glyph : glyph.repeat(length), { tone, bold, inverse, on });
  }
}

export function paintCat(surface: Surface, spot: Spot, look: CatLook, ground: Ground): void {
  const { cat, mood, letter, contrary } = look;
  const { art } = spot;
  const tone = coatOf(cat);
  const [left, mouth, right] = FACES[mood];
  const eyeless = !art.cat.some((line) => line.includes('L'));
  const tagless = !art.cat.some((line) => line.includes('T'));
  const features: Readonly<Record<string, string | undefined>> = {
    L: contrary ? GLASSES : left,
    R: contrary ? GLASSES : right,
    M: (tagless && letter) || mouth,
    // With no room for glasses, a contrary cat has a small letter.
    T: (contrary && eyeless ? letter?.toLowerCase() : letter) ?? ' ',
    S: MARKINGS[cat % MARKINGS.length],
  };
  paint(surface, spot, art.runs.cat, ground, (mark) => {
    const feature = features[mark];
    return feature ? [feature, { tone, bold: true, inverse: art.style === 'solid' }] : [mark, { tone }];
  });
  paintDeed(surface, spot, look, ground);
}

/** Across a cat's chest. One with no chest has it on its brow, and one that is only a face has it in place of that. */
function paintDeed(surface: Surface, { column, row, art }: Spot, { cat, letter, deed }: CatLook, ground: Ground): void {
  if (!deed || art.columns < 3) return;
  const look: Look = { tone: coatOf(cat), bold: true, inverse: true };
  const chest = art.cat.findIndex((line) => line.includes('T'));
  if (chest >= 0) {
    const text = letter ? `${letter} ${deed}` : `${deed} `;
    const middle = art.cat[chest]?.indexOf('T') ?? 0;
    surface.text(column + Math.max(0, middle - 2), row + chest, text, look);
  } else if (letter && art.rows > 1) surface.text(column, row, deed.padEnd(art.columns), look);
  else if (letter) {
    const text = art.columns > deed.length ? deed : `:${deed[0]}`;
    surface.text(surface.text(column, row, letter, look), row, text, {
      ...look,
      inverse: false,
      on: ground(column, row),
    });
  }
}

const EAR: Look = { tone: 'orangeDim' };
const CUT_OUT: Look = { bold: true, inverse: true };

const SOLID_DOG: Readonly<Record<string, Stroke>> = {
  E: ['█', EAR],
  e: ['▄', EAR],
  a: ['▀', EAR],
  N: ['■', CUT_OUT],
  U: ['U', { tone: 'pink', ...CUT_OUT }],
  C: ['█', { tone: 'red' }],
  D: ['D', CUT_OUT],
  O: ['O', CUT_OUT],
  G: ['G', CUT_OUT],
  '@': ['@', CUT_OUT],
};

const OUTLINED_DOG: Readonly<Record<string, Stroke>> = {
  N: ['@', { bold: true }],
  D: ['D', CUT_OUT],
  O: ['O', CUT_OUT],
  G: ['G', CUT_OUT],
};

export function paintDog(surface: Surface, spot: Spot, { mood, names, hue }: DogLook, ground: Ground): void {
  const { column, row, art } = spot;
  const solid = art.style === 'solid';
  const eye: Stroke = [FACES[mood].charAt(0), { bold: true, inverse: solid }];
  paint(surface, spot, art.runs.dog, ground, (mark) =>
    mark === 'L' || mark === 'R' ? eye : ((solid ? SOLID_DOG : OUTLINED_DOG)[mark] ?? [mark, { bold: !solid }]),
  );
  const name = names?.find(({ length }) => length <= art.columns);
  if (!name) return;
  const [head = ''] = art.dog;
  const middle = art.rows > 1 ? head.search(/\S/) + head.trimEnd().length : art.columns;
  const left = (middle - name.length) >> 1;
  const collar = art.dog.findIndex((line) => line.includes('C'));
  const look = { tone: hue, ...CUT_OUT };
  // A dog that is one row high is nothing but its name.
  if (art.rows === 1) surface.text(column, row, name.padStart(left + name.length).padEnd(art.columns), look);
  else surface.text(column + left, row + (collar < 0 ? art.rows - 1 : collar), name, look);
}
