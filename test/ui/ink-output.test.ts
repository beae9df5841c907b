import fc from 'fast-check';
import { expect, test } from 'vitest';
import Output from '../../node_modules/ink/build/output.js';
import { Grid } from '../../source/canvas/grid.js';
import { parseFrame } from '../../source/terminal/ink-frame.js';
import InkOutput from '../../source/ui/ink-output.js';

const piece = fc.constantFrom(
  'ab',
  ' ',
  '⣿→',
  '\n',
  '\x1b[38;5;4mred\x1b[39m',
  '\x1b[1m\x1b[48;5;21m x \x1b[49m\x1b[22m',
  '\x1b[7m \x1b[27m',
);
const write = fc.record({
  x: fc.nat(5),
  y: fc.nat(4),
  text: fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join('')),
  clip: fc.constantFrom(null, { y1: 1, y2: 3 }, { x1: 2, x2: 7 }),
});

function cellsFrom(Kind, writes) {
  const output = new Kind({ width: 24, height: 4 });
  for (const { x, y, text, clip } of writes) {
    if (clip) output.clip(clip);
    output.write(x, y, text, { transformers: [(line) => line.replaceAll('a', 'A')] });
    if (clip) output.unclip();
  }
  const grid = new Grid(24, 4);
  parseFrame(output.get().output, grid);
  return [...grid.cells];
}

test("our output gives the cells that Ink's does", () => {
  const same = (writes) => void expect(cellsFrom(InkOutput, writes)).toEqual(cellsFrom(Output, writes));
  fc.assert(fc.property(fc.array(write, { maxLength: 5 }), same), { seed: 1, numRuns: 300 });
});
