import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  decodeLayout,
  LayoutError,
  makeLayout,
  parseLayout,
} from '../../../../../source/games/comets/engine/layout/index.js';
import { Refusal } from '../../../../../source/kit/rules/refusal.js';

const LINE = 'Large 20 30 1.2 -0.6';
const CLEAN = `${LINE}\n`;
const cleaned = (text) => makeLayout(parseLayout(text, 'f').comets);
const read = (bytes) => cleaned(decodeLayout(bytes, 'f'));

function refusal(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(LayoutError);
    expect(error).toBeInstanceOf(Refusal);
    return error.message;
  }
  throw new Error('it was not refused');
}

test.each([
  'lARGE 20 30 1.2 -0.6',
  '  Large\t20   30\t\t1.2 -0.6  ',
  'Large,20,30,1.2,-0.6,,',
  'Large, 20, 30, 1.2, -0.6',
  'Large 20,30 1.2,-0.6',
  'Large ,20 ,30 ,1.2 ,-0.6',
  'Large;20;30;1.2;-0.6;',
  '| Large | 20 | 30 | 1.2 | -0.6 |',
  '"Large","20","30","1.2","-0.6"',
  "'Large' “20” 30 1.2 -0.6",
  '"Large 20 30 1.2 -0.6"',
  'Large 20 30 1,2 -0,6',
  'Large;20,0;30,000;1,2;-,6',
  'Large, 20, 30, 1,2, -0,6,',
  'Large,20,30,"1,2","-0,6"',
  'Large +20 3e1 12E-1 -.6',
  'Large 020. 30 1.20 \u22120.6',
  'Large\u00a020\u202f30\u200b 1.2 \u20130.6',
  'Large 520 -470 1.2 -0.6',
  `\ufeff${LINE}\r\n\x1a`,
  `\n,,,;\n# Small 1 2 3 4\r${LINE} # slow\n \t\n|||`,
  `Level 1\n=======\nSaved 2024-05-01 10:30\n${LINE}`,
  `| size | x | y | vx | vy |\n|---|---|---|---|---|\n${LINE}`,
  `Größe;X;Y;VX;VY\n${LINE}`,
  'y x size vy vx\n30 20 Large -0.6 1.2',
  'My level\nType,X velocity,Y velocity,X (px),Y (px)\nLarge,1.2,-0.6,20,30',
  'comet size  y vel  x vel  y pos  x pos\nLarge -0.6 1.2 30 20',
  'size x dx y dy\nLarge 20 1.2 30 -0.6',
])('%j reads as the clean line', (text) => {
  expect(cleaned(text)).toBe(CLEAN);
});

test.each([
  ['Small 520.1 500 -0 .5', 'Small 20.1 0 0 0.5\n'],
  ['Small -1e-12 1 60 80', 'Small 0 1 60 80\n'],
  ['Small,1,2,3,4', 'Small 1 2 3 4\n'],
  ['Small 1,2 3,-4', 'Small 1 2 3 -4\n'],
  ['"Small","1","2","3","4"', 'Small 1 2 3 4\n'],
  ['"Small",1,2,"3",4', 'Small 1 2 3 4\n'],
])('%j is cleaned to %j', (text, clean) => {
  expect(cleaned(text)).toBe(clean);
});

test.each([
  ['Lrage 1 2 3 4', 'f:1: unknown size "Lrage"; did you mean Large?'],
  ['med 1 2 3 4', 'f:1: unknown size "med"; did you mean Medium?'],
  ['Huge 1 2 3 4', 'f:1: unknown size "Huge"; use Large, Medium or Small'],
  ['\x1b[2J 1 2 3 4', 'f:1: unknown size "?[2J"; use Large, Medium or Small'],
  ['1 2 3 4', 'f:1: the size is missing; use Large, Medium or Small'],
  ['Small 1 2 3', 'f:1: expected 4 numbers (x y vx vy), found 3'],
  ['Small,1,2,3,4,5', 'f:1: expected 4 numbers (x y vx vy), found 5'],
  ['Small 1 2 3 4 fast', 'f:1: expected 4 numbers (x y vx vy), found 5, and "fast" is not a number'],
  ['Small 1 2 3,4', 'f:1: "3,4" could be one number or two; write decimals with a point, as in 1.5'],
  ['Small 1 2 ,5 4', 'f:1: ",5" could be one number or two; write decimals with a point, as in 1.5'],
  ['Small NaN 2 3 4', 'f:1: x is "NaN", which is not a number'],
  ['Small 1 Infinity 3 4', 'f:1: y is "Infinity", which is not a number'],
  ['Small 1 2 12abc 4', 'f:1: vx is "12abc", which is not a number'],
  ['Small 1 2 3 0x10', 'f:1: vy is "0x10", which is not a number'],
  ['Small 1e999 2 3 4', 'f:1: x is "1e999", which is too large'],
  ['Small 1 2 60 81', 'f:1: the velocity (60, 81) is over the speed limit of 100 a frame; 1 or 2 is usual'],
  [`${LINE}\r\n\rThe end`, 'f:3: expected a comet (size x y vx vy) or a # comment, found "The end"'],
  [`rock y x vx vy\n${LINE}`, 'f:1: this header changes the order of the columns, but does not name size'],
  ['', 'f: no comets; write one per line, as in "Large 20 20 1.2 -0.6"'],
  ['size x y vx vy\n', 'f: no comets; write one per line, as in "Large 20 20 1.2 -0.6"'],
])('%j is refused', (text, message) => {
  expect(refusal(() => parseLayout(text, 'f'))).toBe(message);
});

test.each(['Large comets', 'Smal 1 2 3', 'Huge 1 2 3 NaN', 'A very big one 1 2 3 4', '1 2 Large 3 4'])(
  '%j is never taken for a title',
  (first) => {
    expect(refusal(() => parseLayout(`${first}\n${LINE}`, 'f'))).toMatch(/^f:1: /);
  },
);

test('all errors come at once, up to 20', () => {
  const lines = (text) => refusal(() => parseLayout(text, 'f')).split('\n');
  expect(
    lines(`Big a 2 3 4 5\n${CLEAN}Small 1\nSmall x 2 3 y`)
      .map((line) => line.split(':')[1])
      .join(),
  ).toBe('1,1,3,4,4');
  expect(lines('Small\n'.repeat(20))).toHaveLength(20);
  expect(lines('Small\n'.repeat(500)).slice(20)).toEqual(['f: more errors follow these 20']);
});

test('a comet on the ship gets a warning, and one that only touches it does not', () => {
  const { comets, warnings } = parseLayout('Large 200 250 0 0\nLarge 701 250 0 0', 'f');
  expect(comets).toHaveLength(2);
  expect(warnings).toEqual(['f:2: warning: this comet starts on the ship']);
});

describe('limits', () => {
  test('10,000 comets', () => {
    expect(parseLayout(CLEAN.repeat(10_000), 'f').comets).toHaveLength(10_000);
    expect(refusal(() => parseLayout(CLEAN.repeat(20_000), 'f'))).toBe('f:10001: more than the limit of 10,000 comets');
  });

  test('1 MB', () => {
    const padded = (size) => Buffer.from(CLEAN.padEnd(size));
    expect(read(padded(2 ** 20))).toBe(CLEAN);
    expect(refusal(() => decodeLayout(padded(2 ** 20 + 1), 'f'))).toBe('f: larger than the limit of 1 MB');
  });

  test.each(['1', ',', '"', '1,', '1 ', '(', 'x ', '"1'])('a line of a million %j gets a short message', (unit) => {
    const text = `Large ${unit.repeat(1e6 / unit.length)}z 1 2`;
    expect(refusal(() => parseLayout(text, 'f')).length).toBeLessThan(200);
  });
});

describe('bytes', () => {
  const text = `# café\n${LINE}\n`;
  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16LE with no mark', Buffer.from(text, 'utf16le')],
    ['UTF-16BE with no mark', Buffer.from(text, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from('# caf\xe9\x85 1 2\n\x93Large\x94\xa020 30 1.2 \x960.6', 'latin1')],
  ])('in %s are read', (_, bytes) => {
    expect(read(bytes)).toBe(CLEAN);
  });

  test.each([
    ['a PNG', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')],
    ['zeros', Buffer.alloc(64)],
    ['noise', Uint8Array.from({ length: 255 }, (_, index) => index + 1)],
  ])('of %s are refused', (_, bytes) => {
    expect(refusal(() => read(bytes))).toBe('f: a binary file, not a layout; save it as plain text');
  });
});

test('any input is refused with a LayoutError, or read into a layout that reads back the same', () => {
  const number = fc.oneof(fc.integer({ min: -70, max: 70 }), fc.double()).map(String);
  const token = fc.oneof(number, fc.constantFrom('Large', 'x', 'vy', '1,5', '#', '"'), fc.string({ unit: 'binary' }));
  const fields = fc.oneof(fc.tuple(fc.constant('small'), number, number, number, number), fc.array(token));
  const line = fc.tuple(fields, fc.constantFrom(' ', ',', ';')).map(([all, separator]) => all.join(separator));
  const files = fc.array(line, { maxLength: 3 }).map((lines) => Buffer.from(lines.join('\n')));
  const property = fc.property(fc.oneof(files, fc.uint8Array()), (bytes) => {
    let clean: string;
    try {
      clean = read(bytes);
    } catch (error) {
      return error instanceof LayoutError && !/[^\P{Cc}\n]/u.test(error.message);
    }
    return cleaned(clean) === clean;
  });
  fc.assert(property, { seed: 1979, numRuns: 2000 });
});

describe('a "#" that a spreadsheet wrote', () => {
  test.each([
    '#,size,x,y,vx,vy\n1,Large,20,30,1.2,-0.6',
    '"#";"size";"y";"x";"vx";"vy";"note"\n"1";"Large";"30";"20";"1,2";"-0,6";"#REF!"',
    'vy,vx,y,x,size,#\n-0.6,1.2,30,20,Large,1',
    'size,#,x,y,vx,vy\nLarge,1,20,30,1.2,-0.6',
    '# size x y vx vy\n1 Large 20 30 1.2 -0.6',
    '#\tsize\tx\ty\tvx\tvy\nLarge\t20\t30\t1.2\t-0.6\t',
    '#TODO! more comets\n### Large 1 2 3 4\nLarge 20 30 1.2 -0.6 #WOW!',
  ])('%j is read', (text) => expect(cleaned(text)).toBe(CLEAN));

  test.each([
    ['Large,20,#DIV/0!,1,1', 'f:1: y is "#DIV/0!", which is not a number'],
    ['Large\t20\t30\t1\t#N/A', 'f:1: vy is "#N/A"'],
    ['Large;#WERT!;30;1;1', 'f:1: x is "#WERT!"'],
    ['Large,#####,30,1,1', 'f:1: x is "#####"'],
    [`${LINE}\n#REF!,20,30,1,1`, 'f:2: unknown size "#REF!"'],
    ['#,size,x,y,vx,vy\n1,Large,20,30,#NAME?,1', 'f:2: vx is "#NAME?"'],
  ])('%j is refused by its cell', (text, message) => expect(refusal(() => cleaned(text))).toContain(message));
});
