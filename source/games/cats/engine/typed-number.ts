import type { Square } from './board.js';
import type { CatsSnapshot } from './snapshot.js';
import { either, NO_ROLLS } from './wording.js';

type TypedNumber =
  | { readonly kind: 'square'; readonly square: Square }
  | { readonly kind: 'exit' }
  | { readonly kind: 'refused'; readonly why: string };

/** What a line typed at the number prompt asks for. A `square` is always one that the dog may take. */
export function parseTypedNumber(text: string, { size, legal }: Pick<CatsSnapshot, 'size' | 'legal'>): TypedNumber {
  const last = size * size;
  const number = /^\+?\d+$/.test(text.trim()) ? Number(text) : 0;
  if (number > last) return { kind: 'exit' };
  if (legal.includes(number)) return { kind: 'square', square: number };
  if (legal.length === 0) return { kind: 'refused', why: NO_ROLLS };
  if (number === 0) return { kind: 'refused', why: `Type a square from 1 to ${last}, or a higher number to exit.` };
  return { kind: 'refused', why: `The dog walks one step at most: to ${either(legal)}.` };
}
