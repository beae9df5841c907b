import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { glyphOf } from '../../source/kit/canvas/glyphs.js';
import { coloursOf, THEMES } from '../../source/kit/canvas/theme.js';
import { HUES } from '../../source/kit/canvas/tone.js';

/** The contrast ratio of the Web Content Accessibility Guidelines. */
function contrast(...colours) {
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const [a, b] = colours.map(
    (rgb) => 0.05 + 0.2126 * linear(rgb >> 16) + 0.7152 * linear((rgb >> 8) & 255) + 0.0722 * linear(rgb & 255),
  );
  return Math.max(a / b, b / a);
}

const TERMINALS = [
  ['dark', 0x000000, 4.5],
  ['light', 0xffffff, 4.5],
  ['unknown', 0x000000, 3],
  ['unknown', 0xffffff, 3],
];

test.each(THEMES.flatMap((theme) => TERMINALS.map((terminal) => [theme, ...terminal])))(
  'the %s theme reads on a terminal said to be %s (paper %i)',
  (theme, background, own, least) => {
    const { of } = coloursOf(theme, background);
    const paper = of.get('paper') ?? own;
    for (const hue of HUES) {
      expect(contrast(of.get(hue), paper), hue).toBeGreaterThan(least);
      expect(contrast(of.get(`${hue}Dim`), paper), hue).toBeGreaterThan(2);
      if (background !== 'unknown')
        expect(contrast(of.get(`${hue}Dim`), paper)).toBeLessThan(contrast(of.get(hue), paper) * 0.65);
    }
  },
);

test('every symbol that a screen draws has a stand-in in ASCII', () => {
  const views = readdirSync('source', { recursive: true }).filter((path) =>
    /^(arcade.app|kit.ui|games.\w+.views)\b.*\.tsx?$/.test(path),
  );
  const code = views
    .map((path) => readFileSync(`source/${path}`, 'utf8').replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ''))
    .join('');
  const symbols = [...new Set(code.match(/[^\0-\x7f\p{L}]/gu))];
  expect(symbols).toContain('❯');
  expect(symbols.filter((symbol) => glyphOf(symbol.codePointAt(0), 'ascii').includes('?'))).toEqual([]);
});
