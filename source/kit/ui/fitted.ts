import { textWidth } from '../canvas/width.js';

/** Text in at most so many columns, however wide its characters are. An accent stays with its letter. */
export function cut(text: string, columns: number): string {
  if (textWidth(text) <= columns) return text;
  let kept = '';
  for (const character of text) {
    if (textWidth(kept + character) >= columns) break;
    kept += character;
  }
  return columns > 0 ? `${kept}…` : '';
}

/** Text cut or padded to exactly so many columns. */
export function fitted(text: string, columns: number, side: 'left' | 'right' = 'left'): string {
  const kept = cut(text, columns);
  const padding = ' '.repeat(Math.max(0, columns - textWidth(kept)));
  return side === 'left' ? kept + padding : padding + kept;
}

/** The columns that the widest of some texts takes. */
export function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map(textWidth));
}
