import { textWidth } from '../canvas/width.js';

/** Text cut or padded to so many columns, however wide its characters are. */
export function fitted(text: string, columns: number): string {
  const kept = [...text];
  if (textWidth(text) > columns) {
    while (kept.length > 0 && textWidth(kept.join('')) >= columns) kept.pop();
    if (columns > 0) kept.push('…');
  }
  return kept.join('') + ' '.repeat(Math.max(0, columns - textWidth(kept.join(''))));
}
