import { describe, expect, test } from 'vitest';
import { codes } from '../../../../source/games/cats/engine/puzzle/course/chapters.generated.js';
import { makeCode, parseCode } from '../../../../source/games/cats/engine/puzzle/written/code.js';
import {
  looksLikePuzzle,
  makePuzzle,
  parsePuzzle,
} from '../../../../source/games/cats/engine/puzzle/written/puzzle-file.js';
import { matchOf, puzzleOf } from './positions.js';

const CATS = 'cat 1 rolls 1 4\ncat 9 rolls 2 5\n';
const read = (text) => parsePuzzle(text, 'p.txt');

test('every level, and the largest puzzle, survives its file and its code', () => {
  const largest = makeCode(puzzleOf(matchOf('puzzle', { size: 9, cats: 8 })));
  for (const code of [...Object.values(codes), largest]) {
    const file = makePuzzle({ puzzle: parseCode(code), title: 'No. #1' });
    expect([makeCode(read(file).puzzle), read(file).title, looksLikePuzzle(file)]).toEqual([code, 'No. #1', true]);
  }
});

describe('a file', () => {
  test('may give rolls as the screen shows them', () => {
    expect(read('cat 1 rolls flee Come jump\ncat 2 rolls 1 1 1')).toEqual(read('cat 1 rolls 1 4 6\ncat 2 rolls 1 1 1'));
  });

  test('as a person writes it reads like a clean one', () => {
    const loose =
      '# mine\r\nSize: 4x4\r\n\r\nWALK\r\n\tFence 6-5  # the gate\r\nContrary cat on 1: rolls 1, 4\r\ncat\u00a09 rolls 2 5';
    expect(read(loose)).toEqual(read(`size 4\nwalk\nfence 5 6\ncontrary ${CATS}`));
  });

  test('may hold only a code', () => expect(makeCode(read(`${codes['ponds-1']}\n`).puzzle)).toBe(codes['ponds-1']));

  test('of comets is not taken for one', () => {
    expect(['size,x,y,vx,vy\nLarge,1,2,3,4', 'Cats and comets\nSmall 1 2 3 4'].map(looksLikePuzzle)).toEqual([
      false,
      false,
    ]);
  });

  test.each([
    ['fense 4 5', 'p.txt:3: unknown word "fense"; did you mean fence?'],
    ['fence 1 5', 'p.txt:3: a fence runs between squares that share a side; 1 and 5 do not'],
    ['fence 3 4', 'p.txt:3: a fence runs between squares that share a side; 3 and 4 do not'],
    ['fence 4', 'p.txt:3: expected the two squares that it runs between'],
    ['fence 4 5\nfence 5 4', 'p.txt:4: that fence is there already'],
    ['box 10', 'p.txt:3: there is no square 10 on 3×3, which has 1 to 9'],
    ['pond 5\nbox 5', 'p.txt:4: square 5 has a pond already'],
    ['pond 9', 'p.txt:2: no cat can start in the pond on 9'],
    ['flaps 5', 'p.txt:3: a flap needs another to lead to'],
    ['flaps 4 5 6', 'p.txt:3: a puzzle has at most 2 flaps'],
    ['cat 5 rolls 1 7', 'p.txt:3: a roll is flee, come, jump or 1 to 6, found "7"'],
    ['cat 5 rolls 14', 'put spaces between the rolls'],
    ['cat 5 rolls 1', 'p.txt:3: this cat has 1 roll, but the one on line 1 has 2'],
    ['cat 5 1 2', 'p.txt:3: expected a square and its rolls'],
    ['size 10', 'p.txt:3: size must be a whole number from 3 to 9'],
    [CATS.repeat(4), 'p.txt:9: a puzzle has at most 8 cats'],
    ['box \x1b[2J', 'found "?[2J"'],
    ['box x\nbox 0', 'found "x"\np.txt:4: there is no square 0'],
    ['?\n'.repeat(11), 'p.txt: more errors follow these 10'],
  ])('with %j is refused', (text, message) => expect(() => read(CATS + text)).toThrow(message));

  test.each([
    ['', 'p.txt: found 0 cats; write 2 or more'],
    ['cat 1 rolls 1\ncat 1 rolls 2', 'p.txt: it is won already'],
    ['a\0b', 'p.txt: a binary file'],
  ])('of only %j is refused', (text, message) => expect(() => read(text)).toThrow(message));
});

describe('a code', () => {
  const code = codes['garden-8'];

  test('forgives capitals, breaks and look-alike letters', () => {
    const typed = ` ${code.slice(0, 12)}\n${code.slice(12)} `.toUpperCase().replaceAll('0', 'O').replaceAll('1', 'l');
    expect(parseCode(typed)).toEqual(parseCode(code));
  });

  test('with a letter changed or lost is refused', () => {
    for (let at = 'cats-'.length; at < code.length; at++) {
      for (const slip of ['', code[at] === 'x' ? 'y' : 'x']) {
        expect(() => parseCode(code.slice(0, at) + slip + code.slice(at + 1))).toThrow('mistyped or cut short');
      }
    }
  });
});
