import { eastAsianWidth } from 'get-east-asian-width';

const INVISIBLE = /[\p{Mn}\p{Me}\p{Cf}\p{Cc}]/u;

/** How many cells a character takes: 0, 1 or 2. */
export function characterWidth(codePoint: number): number {
  if (codePoint >= 0x20 && codePoint < 0x7f) return 1;
  // Box drawing, blocks and braille are most of what we draw.
  if ((codePoint >= 0x2500 && codePoint < 0x25fd) || codePoint >> 8 === 0x28) return 1;
  return INVISIBLE.test(String.fromCodePoint(codePoint)) ? 0 : eastAsianWidth(codePoint);
}

export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) width += characterWidth(character.codePointAt(0) ?? 0);
  return width;
}
