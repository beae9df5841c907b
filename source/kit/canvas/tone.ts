export const HUES = ['grey', 'red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'violet', 'pink'] as const;
export type Hue = (typeof HUES)[number];

/**
 * Screens name tones, never colours; a palette turns each into a colour that suits the theme and the terminal.
 * A bare hue is for text and whatever matters, `Dim` for decoration, and `Wash` for backgrounds.
 * `plain` is the terminal's own ink or paper. As a background, `paper` looks the same but hides what is under it.
 */
export type Tone = 'plain' | 'paper' | Hue | `${Hue}Dim` | `${Hue}Wash`;

export const TONES: readonly Tone[] = [
  'plain',
  'paper',
  ...HUES,
  ...HUES.map((hue) => `${hue}Dim` as const),
  ...HUES.map((hue) => `${hue}Wash` as const),
];

/** For what is drawn on every frame, where joining the name anew would cost more than the drawing. */
export const DIM = Object.fromEntries(HUES.map((hue) => [hue, `${hue}Dim`])) as Readonly<Record<Hue, Tone>>;

const NUMBERS = new Map(TONES.map((tone, number) => [tone, number]));
const FIRST_DIM = TONES.indexOf('greyDim');

export function toneNumber(tone: Tone): number {
  return NUMBERS.get(tone) ?? 0;
}

export function isDecoration(number: number): boolean {
  return number >= FIRST_DIM;
}
