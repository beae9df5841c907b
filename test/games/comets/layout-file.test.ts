import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { currentFolder } from '../../../source/arcade/cli/local/folder.js';
import { LayoutFile } from '../../../source/games/comets/layout-file.js';
import { scratchFolder } from '../../support/program.js';

const NEW = { size: 'Small', x: 7, y: 8, vx: 0.5, vy: -1 };
const speedUp = ([first, ...rest]) => [{ ...first, vx: 2.5 }, ...rest];
const add = (comets) => [...comets, NEW];
const both = (comets) => add(speedUp(comets));

function edited(content, change) {
  const path = join(scratchFolder(), 'a.txt');
  writeFileSync(path, content);
  const file = new LayoutFile(currentFolder, path);
  file.save(change(file.text.comets));
  return readFileSync(path);
}

test.each([
  [
    'Rocks\n# a\nlarge  1 2\t3.0 4 # b\n\n# c\n',
    both,
    'Rocks\n# a\nlarge  1 2\t2.5 4 # b\nsmall  7 8\t0.5 -1\n\n# c\n',
  ],
  ['Large 1 2 3 4\r\nSmall 520 +2 3 4', both, 'Large 1 2 2.5 4\r\nSmall 520 +2 3 4\r\nSmall 7 8 0.5 -1'],
  ['Large;1;2;0,3;4\r', both, 'Large;1;2;2,5;4\rSmall;7;8;0,5;-1\r'],
  ['"Large","1","2","3","4"\n', both, '"Large","1","2","2.5","4"\n"Small","7","8","0.5","-1"\n'],
  ['vx,vy,size,x,y\n3,4,Large,1,2\n', both, 'vx,vy,size,x,y\n2.5,4,Large,1,2\n0.5,-1,Small,7,8\n'],
  [
    'id,size,x,y,vx,vy,note\n#0\n9,Large,1,2,3,4,"a, 5"\n',
    both,
    'id,size,x,y,vx,vy,note\n#0\n9,Large,1,2,2.5,4,"a, 5"\n,Small,7,8,0.5,-1,\n',
  ],
  ['Large 1 2 3 4 # kept\nSmall 1 2 3 4\nMedium 1 2 3 4\n', (comets) => comets.slice(2), '# kept\nMedium 1 2 3 4\n'],
  ['#,size,x,y,vx,vy\n9,Large,1,2,3,4\n', both, '#,size,x,y,vx,vy\n9,Large,1,2,2.5,4\n,Small,7,8,0.5,-1\n'],
  ['Large 1 2 3 4\n', () => [NEW], 'Small 7 8 0.5 -1\n'],
  ['y x size vx vy\r\n', add, 'y x size vx vy\r\n8 7 Small 0.5 -1\r\n'],
  ['# only this', add, '# only this\nSmall 7 8 0.5 -1'],
  ['', add, 'Small 7 8 0.5 -1\n'],
])('%j keeps its manner', (text, change, expected) => {
  expect(String(edited(text, change))).toBe(expected);
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16 with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', (text) => Buffer.from(text.replace('€', '\x80'), 'latin1')],
])('%s stays so', (_, encode) => {
  expect(edited(encode('# é€\nLarge 1 2 3 4\n'), speedUp)).toEqual(encode('# é€\nLarge 1 2 2.5 4\n'));
});

test.each([
  ['Lrage 1 2 3 4\n', 'a.txt:1: unknown size "Lrage"; did you mean Large?'],
  ['Dear Ada,\nit is raining.\nYours\n', 'a.txt: no comets'],
  [Buffer.from('\xef\xbb\xbf# \xe9\nLarge 1 2 3 4\n', 'latin1'), 'mixes encodings'],
])('%j is refused', (content, message) => {
  expect(() => edited(content, add)).toThrow(message);
});
