import { eastAsianWidth } from 'get-east-asian-width';

const INVISIBLE = /[\p{Mn}\p{Me}\p{Cf}\p{Cc}\u1160-\u11ff]/u;

/** How many cells a character takes: 0, 1 or 2. */
export function characterWidth(codePoint: number): number {
  // Latin-1 but for its soft hyphen, arrows, box drawing, blocks and braille are nearly all that we draw.
  if ((codePoint >= 0x20 && codePoint < 0x7f) || (codePoint > 0xad && codePoint <= 0xff)) return 1;
  if (codePoint >> 8 === 0x21 || (codePoint >= 0x2500 && codePoint < 0x25fd) || codePoint >> 8 === 0x28) return 1;
  return INVISIBLE.test(String.fromCodePoint(codePoint)) ? 0 : eastAsianWidth(codePoint);
}

export function textWidth(text: string): number {
  let width = 0;
  for (let unit = 0; unit < text.length; unit++) {
    const codePoint = text.codePointAt(unit) ?? 0;
    if (codePoint > 0xffff) unit++;
    width += characterWidth(codePoint);
  }
  return width;
}
