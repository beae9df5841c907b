import type { GlyphSet } from '../../../../kit/canvas/glyphs.js';
import type { Hue } from '../../../../kit/canvas/tone.js';
import type { Square } from '../../engine/board.js';
import type { Advice } from '../../engine/coach/advice.js';
import type { Forecast } from '../../engine/coach/preview.js';
import type { CatsSnapshot } from '../../engine/snapshot.js';

/** The coach's verdicts, each with the least merit that earns it. */
export const VERDICTS: readonly { merit: number; sign: string; word: string; hue: Hue }[] = [
  { merit: 1, sign: '★', word: 'best', hue: 'green' },
  { merit: 0.6, sign: '+', word: 'good', hue: 'cyan' },
  { merit: 0.3, sign: '~', word: 'fair', hue: 'yellow' },
  { merit: 0, sign: '-', word: 'poor', hue: 'red' },
];

const MEETING = { merit: 1, sign: '★', word: 'meet', hue: 'green' } as const;

export interface Home {
  readonly mark: string;
  readonly hue: Hue;
  /** Tells the two homes apart where there is no colour. */
  readonly hatch: string;
}

/** What the squares show, besides their animals. */
export interface Markings {
  readonly snapshot: Pick<CatsSnapshot, 'cats' | 'dog' | 'legal'> & Partial<Pick<CatsSnapshot, 'puzzle'>>;
  readonly glyphs: GlyphSet;
  readonly cursor?: Square | null;
  /** Whether the position is only drawn in pencil. */
  readonly pencil?: boolean;
  readonly coaching?: { readonly advice: Advice; readonly forecasts: readonly Forecast[] } | null;
  /** In a duel, the home that a square is part of. */
  readonly homeOn?: (square: Square) => Home | undefined;
  /** In a duel, the square of the player's own dog. */
  readonly own?: { readonly square: Square; readonly hue: Hue };
  /** Where a hint has said that the cats can meet. */
  readonly goal?: Square;
}

export function verdictOf({ coaching, goal }: Markings, square: Square) {
  if (square === goal) return MEETING;
  const rating = coaching?.advice.ratings.find((each) => each.square === square);
  return rating && VERDICTS.find(({ merit }) => rating.merit >= merit);
}

export function outOfReach({ snapshot: { legal } }: Markings, square: Square): boolean {
  return legal.length > 0 && !legal.includes(square);
}
