import chalk from 'chalk';
import { Text, type TextProps, Transform } from 'ink';
import { useMemo } from 'react';
import { type GlyphSet, glyphOf } from '../../canvas/glyphs.js';
import { coloursOf } from '../../canvas/theme.js';
import { Palette } from '../../terminal/palette.js';
import { lineOfCells } from '../../terminal/picture-text.js';
import type { InkLook } from '../ink/ink-look.js';
import { useSetting, useTerminal } from '../session.js';

const DEPTHS = [null, '16', '256', 'true'] as const;
const BORDERS = { braille: null, blocks: 'single', ascii: 'classic' } as const;

/** The spaces that start a line, after any colours. */
const INDENT = /(?<=^(?:\x1b\[[\d;]*m)*) /gm;
const INDENTS = /(?<=^(?:\x1b\[[\d;]*m| )*) /g;
const KEPT_SPACE = '\u00a0';

// Ink starts some wrapped lines with a space. To drop those alone, an indent that is meant is marked before wrapping.
const markIndents = (text: string) => text.replace(INDENT, KEPT_SPACE);
const trimIndent = (line: string) => line.replace(INDENTS, '').replaceAll(KEPT_SPACE, ' ');

const inGlyphs = (text: string, glyphs: GlyphSet) =>
  text.replace(/[^\0-\x7f]/gu, (each) => glyphOf(each.codePointAt(0) ?? 0, glyphs));

function StockText({ children, ...style }: TextProps) {
  const glyphs = useTerminal('glyphs');
  const wraps = (style.wrap ?? 'wrap') === 'wrap';
  const prepare = (words: string) => {
    const drawable = inGlyphs(words, glyphs);
    return wraps ? markIndents(drawable) : drawable;
  };
  const text = (
    <Text {...style}>
      <Transform transform={prepare}>{children}</Transform>
    </Text>
  );
  return wraps ? <Transform transform={trimIndent}>{text}</Transform> : text;
}

/** Applies the theme and the glyph set before Ink sees the text, as there is no compositor to do it afterwards. */
export function useStockLook(): InkLook & { spell(cells: Int32Array): string } {
  const [theme, background, glyphs] = [useSetting('theme'), useTerminal('background'), useTerminal('glyphs')];
  return useMemo(() => {
    const colours = coloursOf(theme, background);
    // Ink colours its text as far as chalk allows, and a canvas must match.
    const depth = DEPTHS[chalk.level];
    const palette = depth ? new Palette(colours, depth) : undefined;
    return {
      Text: StockText,
      spell: (cells) => lineOfCells(cells, glyphs, palette),
      border: (style) => BORDERS[glyphs] ?? style,
      colour(tone) {
        const colour = colours.of.get(tone);
        // Ink knows no colour of this name, so it fills a box with plain spaces, which hide what is under them.
        if (colour === undefined) return tone === 'paper' ? 'paper' : undefined;
        return `#${colour.toString(16).padStart(6, '0')}`;
      },
    };
  }, [theme, background, glyphs]);
}
