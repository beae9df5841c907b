import { BRAILLE, type Cell, CHARACTER, isBraille, toneOf } from './cell.js';
import { cellText } from './marks.js';
import { isDecoration } from './tone.js';
import { textWidth } from './width.js';

export const GLYPH_SETS = ['braille', 'blocks', 'ascii'] as const;
export type GlyphSet = (typeof GLYPH_SETS)[number];

/** Pairs up each of several characters with the one that stands in for them all. */
function standIns(groups: Record<string, string>): Map<number, string> {
  return new Map(
    Object.entries(groups).flatMap(([all, one]) => [...all].map((each) => [each.codePointAt(0) ?? 0, one] as const)),
  );
}

// `blocks` keeps to code page 437, which every console font has.
const IN_BLOCKS = standIns({
  '╭┏': '┌',
  '╮┓': '┐',
  '╰┗': '└',
  '╯┛': '┘',
  '━': '═',
  '┃': '║',
  '❯›▸▶': '>',
  '‹◂◀': '<',
  '★✦✶': '*',
  '☆◇○': 'o',
  '●◆': '■',
  '▰': '■',
  '▱': '·',
  '✓': '√',
  '✗×': 'x',
  '…': '.',
  '–—−': '-',
  '↖↘': '\\',
  '↗↙': '/',
  '’': "'",
  '◥': '╗',
  '◤': '╔',
  '◣': '╚',
  '◢': '╝',
});

const IN_ASCII = standIns({
  '╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛╔╗╚╝✓': '+',
  '─–—−': '-',
  '━═': '=',
  '│┃║▌▐': '|',
  '❯›▸▶→►»': '>',
  '‹◂◀←◄«': '<',
  '↑▲': '^',
  '↓▼': 'v',
  '↖↘': '\\',
  '↗↙': '/',
  '★✦✶•◆♥': '*',
  '☆◇○°': 'o',
  '●': '@',
  '█▓▰■╪╫': '#',
  '▒': ':',
  '▀“”': '"',
  '▄': 'm',
  '·░▱…': '.',
  '✗×': 'x',
  '≈': '~',
  '◥': '7',
  '◤': 'F',
  '◣': 'L',
  '◢': 'J',
  '’‘': "'",
});

const [TOP, BOTTOM, LEFT, RIGHT] = [0x1b, 0xe4, 0x47, 0xb8];

function dotCount(dots: number): number {
  return dots === 0 ? 0 : (dots & 1) + dotCount(dots >> 1);
}

function asBlock(dots: number): string {
  if (!(dots & BOTTOM)) return '▀';
  if (!(dots & TOP)) return '▄';
  if (!(dots & RIGHT)) return '▌';
  return dots & LEFT ? '█' : '▐';
}

/** The letter that leans the way the dots do. */
function asAscii(dots: number): string {
  const count = dotCount(dots);
  if (count >= 6) return '#';
  if (!(dots & ~0x36)) return count === 1 ? '.' : '-';
  if (!(dots & BOTTOM)) return count === 1 ? "'" : '"';
  if (!(dots & TOP)) return count === 1 ? '.' : '_';
  if (!(dots & LEFT) || !(dots & RIGHT)) return '|';
  const lean = dotCount(dots & ((TOP & LEFT) | (BOTTOM & RIGHT))) * 2 - count;
  if (Math.abs(lean) < 2) return '+';
  return lean > 0 ? '\\' : '/';
}

/** What to send for a cell. Everything is drawn in braille and Unicode, and reduced only here. */
export function glyphOf(cell: Cell, set: GlyphSet): string {
  const codePoint = cell & CHARACTER;
  if (set === 'braille' || codePoint < 0x7f) return cellText(cell);
  if (isBraille(cell)) {
    const dots = codePoint - BRAILLE;
    // A star as heavy as a comet's edge would hide the comet.
    if (isDecoration(toneOf(cell))) return dots & BOTTOM ? '.' : "'";
    return set === 'blocks' ? asBlock(dots) : asAscii(dots);
  }
  if (set === 'blocks') return IN_BLOCKS.get(codePoint) ?? cellText(cell);
  return IN_ASCII.get(codePoint) ?? '?'.repeat(textWidth(cellText(cell)));
}
