import { BOLD, backgroundOf, INVERSE, type Style, TONE, toneOf } from '../canvas/cell.js';
import type { Colours, Rgb } from '../canvas/theme.js';
import { HUES, type Hue, isDecoration, TONES, type Tone } from '../canvas/tone.js';
import type { ColourDepth } from './detect.js';
import { style } from './sequences.js';

const CUBE = [0, 95, 135, 175, 215, 255];

const channelsOf = (colour: Rgb) => [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];

/** The nearest of the 256 colours, leaving out the first 16, which each terminal sets as it likes. */
function nearestOf256(colour: Rgb): number {
  const channels = channelsOf(colour);
  const steps = channels.map((value) => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40))));
  const grey = Math.max(0, Math.min(23, Math.round((channels.reduce((a, b) => a + b) / 3 - 8) / 10)));
  const error = (shown: (channel: number) => number) =>
    channels.reduce((sum, value, channel) => sum + (value - shown(channel)) ** 2, 0);
  if (error(() => 8 + grey * 10) < error((channel) => CUBE[steps[channel] ?? 0] ?? 0)) return 232 + grey;
  return 16 + steps.reduce((number, step) => number * 6 + step);
}

// On white, yellow and cyan cannot be read; on black, plain blue cannot.
const BASIC: Record<Hue, readonly [onDark: number, onLight: number, onEither: number]> = {
  grey: [37, 90, 39],
  red: [91, 31, 91],
  orange: [33, 31, 91],
  yellow: [93, 35, 39],
  green: [92, 32, 32],
  cyan: [96, 34, 94],
  blue: [94, 34, 94],
  violet: [95, 35, 35],
  pink: [95, 35, 35],
};

function basicInk(tone: Tone, { background, of }: Colours): string {
  if (tone === 'plain') return of.has('plain') ? (background === 'dark' ? '97' : '30') : '39';
  const hue = HUES.find((each) => each === tone);
  return hue ? String(BASIC[hue][['dark', 'light', 'unknown'].indexOf(background)]) : '90';
}

/** Spells the styles of cells for one theme on one terminal. */
export class Palette {
  /** Whether blank cells must be written, because the paper is not the terminal's own. */
  readonly paintsPaper: boolean;
  private readonly inks: string[];
  private readonly papers: string[];
  /** A game changes nothing but the ink, several times in every frame. */
  private readonly toInks: string[];
  private readonly toStyles = new Map<Style, string>();

  constructor(
    readonly colours: Colours,
    private readonly depth: ColourDepth,
  ) {
    // A colour that is one of the 256 is sent as that, which is eight bytes shorter.
    const exact = (colour: Rgb) =>
      depth === 'true' && !channelsOf(colour).every((value) => CUBE.includes(value))
        ? `2;${channelsOf(colour).join(';')}`
        : `5;${nearestOf256(colour)}`;
    const paper = colours.of.get('paper');
    this.paintsPaper = paper !== undefined && depth !== 'none';
    this.inks = TONES.map((tone, number) => {
      if (depth === 'none') return isDecoration(number) ? '2' : '';
      if (depth === '16') return basicInk(tone, colours);
      const colour = colours.of.get(tone);
      return colour === undefined ? '39' : `38;${exact(colour)}`;
    });
    this.toInks = this.inks.map(style);
    this.papers = TONES.map((tone) => {
      if (depth === 'none') return '';
      if (depth === '16') return paper === undefined ? '' : colours.background === 'dark' ? '40' : '107';
      const colour = (tone === 'plain' ? undefined : colours.of.get(tone)) ?? paper;
      return colour === undefined ? '' : `48;${exact(colour)}`;
    });
  }

  /** The sequence that gets from one style, or from none known, to another. */
  change(from: Style | null, to: Style): string {
    if (from !== null && ((from ^ to) & ~TONE) === 0) {
      const toInk = this.toInks[toneOf(to)] ?? '';
      if (toInk === this.toInks[toneOf(from)]) return '';
      if (this.depth !== 'none') return toInk;
    }
    return this.toStyles.get(to) ?? this.spell(to);
  }

  private spell(to: Style): string {
    const parts = [
      '0',
      to & BOLD ? '1' : '',
      to & INVERSE ? '7' : '',
      this.inks[toneOf(to)],
      this.papers[backgroundOf(to)],
    ];
    const sequence = style(parts.filter(Boolean).join(';'));
    this.toStyles.set(to, sequence);
    return sequence;
  }
}
