import fc from 'fast-check';
import { Box } from 'ink';
import { expect, test } from 'vitest';
import { toneOf } from '../../source/kit/canvas/cell.js';
import { toneNumber } from '../../source/kit/canvas/tone.js';
import { textWidth } from '../../source/kit/canvas/width.js';
import { Compositor } from '../../source/kit/terminal/compositor.js';
import { hostInk, loadInk } from '../../source/kit/ui/ink/ink-host.js';
import { Paragraph, Words } from '../../source/kit/ui/words.js';

await loadInk();

/** The composited grid of a tree, over a canvas that is full of `under`. */
function composited(tree, columns, rows, under = ' ') {
  const compositor = new Compositor();
  compositor.reset({ columns, rows }, { paintsPaper: false }, 'braille');
  const paint = (surface) => {
    for (let row = 0; row < rows; row++) surface.text(0, row, under.repeat(columns));
  };
  compositor.add({ locate: () => ({ column: 0, row: 0, columns, rows }), paint });
  const size = () => ({ columns, rows });
  hostInk(tree, size, compositor.setText.bind(compositor), (error) => expect.fail(error)).unmount();
  compositor.paint(0);
  return compositor.frame;
}

/** The lines of a text in a box with a border, which they must leave whole. */
function boxed(text, columns, wrap) {
  const tree = (
    <Box width={columns + 2} borderStyle="single">
      <Words wrap={wrap}>{text}</Words>
    </Box>
  );
  const lines = composited(tree, columns + 6, 60).lines();
  const bottom = lines.findIndex((line) => line.startsWith('└'));
  expect(
    lines
      .slice(bottom + 1)
      .join('')
      .trim(),
  ).toBe('');
  return lines.slice(1, bottom).map((line) => {
    const [, inside] = /^│(.*)│ {4}$/.exec(line);
    expect(textWidth(inside)).toBe(columns);
    return inside.trimEnd();
  });
}

test.each([
  ['one two  three', 7, 'wrap', ['one two', 'three']],
  ['  indented words', 10, 'wrap', ['  indented', 'words']],
  ['unbreakable', 4, 'wrap', ['unbr', 'eaka', 'ble']],
  ['漢字漢字漢', 5, 'wrap', ['漢字', '漢字', '漢']],
  ['漢a', 1, 'wrap', ['…', 'a']],
  ['שלום עולם', 6, 'wrap', ['שלום', 'עולם']],
  ['a\n\nb', 3, 'wrap', ['a', '', 'b']],
  ['漢字漢字漢', 6, 'truncate', ['漢字…']],
  ['🐈🐈🐈', 5, 'truncate', ['🐈🐈…']],
  ['x\u0301x\u0301x\u0301', 3, 'truncate', ['x\u0301x\u0301x\u0301']],
  ['abcdefgh', 5, 'truncate-start', ['…efgh']],
  ['abcdefgh', 5, 'truncate-middle', ['ab…gh']],
  ['\x1b]0;title\x07ok', 20, 'wrap', [']0;titleok']],
])('%j in %i columns, to %s', (text, columns, wrap, lines) => {
  expect(boxed(text, columns, wrap)).toEqual(lines);
});

test('any text stays in its box, and wrapping loses nothing that can be seen', () => {
  const piece = fc.constantFrom('a', 'word', ' ', '漢', 'e\u0301', '\u202eשלום', 'لا', '👩‍👧', '🇳🇴', '❤️', '👍🏽', 'स्ते');
  const texts = fc.array(piece, { minLength: 1, maxLength: 12 }).map((pieces) => pieces.join(''));
  const wraps = fc.constantFrom('wrap', 'truncate', 'truncate-start', 'truncate-middle');
  const seen = (text) => [...text.normalize('NFC').replace(/[ \p{Default_Ignorable_Code_Point}]/gu, '')];
  const holds = (text, columns, wrap) => {
    const lines = boxed(text, columns, wrap);
    if (wrap === 'wrap') expect(seen(lines.join(''))).toEqual(seen(text));
    else expect(lines).toHaveLength(1);
  };
  fc.assert(fc.property(texts, fc.integer({ min: 2, max: 20 }), wraps, holds), { seed: 1, numRuns: 300 });
});

test('a tone carries over to the next line', () => {
  const { cells } = composited(<Words tone="red">abcd</Words>, 2, 2);
  expect([...cells].map(toneOf)).toEqual(Array(4).fill(toneNumber('red')));
});

test('nothing shows between words, in a box on paper or out of one', () => {
  expect(composited(<Words>a b</Words>, 5, 1, '⣿').lines()).toEqual(['a b⣿⣿']);
  const tree = (
    <Box margin={1} width={17} paddingX={2} borderStyle="round" backgroundColor={`ansi256(${toneNumber('paper')})`}>
      <Paragraph lead="It">is not being saved</Paragraph>
    </Box>
  );
  expect(composited(tree, 19, 6, '⣿').lines().slice(2, 4)).toEqual(['⣿│  It is not    │⣿', '⣿│  being saved  │⣿']);
});

test('text over half of a wide character leaves no other half', () => {
  const tree = (
    <Box marginLeft={1}>
      <Words>ab</Words>
    </Box>
  );
  expect(composited(tree, 6, 1, '漢').lines()).toEqual([' ab 漢']);
});
