import { HUES, type Hue, type Tone } from './tone.js';

export const THEMES = ['auto', 'dark', 'light', 'colour-blind'] as const;
export type Theme = (typeof THEMES)[number];

/** What the terminal says its background is. */
export type Background = 'dark' | 'light' | 'unknown';

/** As 0xRRGGBB. */
export type Rgb = number;

type Hues = Record<Hue, readonly [onDark: Rgb, onLight: Rgb]>;

// The hues that Comets draws most are, on dark, exactly among the 256 colours, and so cheaper to send.
const VIVID: Hues = {
  grey: [0x9aa3b2, 0x5c6470],
  red: [0xff5f6b, 0xc8202f],
  orange: [0xffaf5f, 0xb04f00],
  yellow: [0xffd75f, 0x856a00],
  green: [0x6be78c, 0x137a38],
  cyan: [0x5fd7ff, 0x00748a],
  blue: [0x7aa8ff, 0x1f55d0],
  violet: [0xaf87ff, 0x6d3bd1],
  pink: [0xff87d7, 0xb8237f],
};

// After Okabe and Ito: warm against cool and light against dark, never red against green.
const COLOUR_BLIND: Hues = {
  grey: VIVID.grey,
  red: [0xf0702a, 0xb34700],
  orange: [0xf0b030, 0x8f6200],
  yellow: [0xf0e442, 0x6e6800],
  green: [0x56b4e9, 0x0066a0],
  cyan: [0xb8ecff, 0x003f66],
  blue: [0x5c9dff, 0x1f55d0],
  violet: [0xb9a8e8, 0x5a4aa0],
  pink: [0xe396c0, 0xa04878],
};

const SHEETS = { dark: { paper: 0x0b0e17, ink: 0xe6e9f0 }, light: { paper: 0xfbfaf6, ink: 0x1c2030 } };

export interface Colours {
  readonly background: Background;
  /** A tone's colour; `plain` is the ink and `paper` the paper. Those two are missing where the terminal's own serve. */
  readonly of: ReadonlyMap<Tone, Rgb>;
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (shift: number) =>
    Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function backgroundLike(colour: Rgb): Background {
  return 0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 0xff) + 0.11 * (colour & 0xff) > 127 ? 'light' : 'dark';
}

/** `dark` and `light` bring their own paper. The other themes suit themselves to the terminal's. */
export function coloursOf(theme: Theme, terminal: Background): Colours {
  const sheet = theme === 'dark' || theme === 'light' ? theme : null;
  const background = sheet ?? terminal;
  const of = new Map<Tone, Rgb>();
  if (sheet) of.set('plain', SHEETS[sheet].ink).set('paper', SHEETS[sheet].paper);
  for (const hue of HUES) {
    const [onDark, onLight] = (theme === 'colour-blind' ? COLOUR_BLIND : VIVID)[hue];
    if (background === 'unknown') {
      // Mid-tones read on black and on white. No wash could, so there is none.
      const middle = mix(onDark, onLight, 0.72);
      of.set(hue, middle).set(`${hue}Dim`, mix(middle, 0x808080, 0.5));
    } else {
      const colour = background === 'dark' ? onDark : onLight;
      const { paper } = SHEETS[background];
      of.set(hue, colour);
      of.set(`${hue}Dim`, mix(colour, paper, 0.48));
      of.set(`${hue}Wash`, mix(colour, paper, 0.84));
    }
  }
  return { background, of };
}
