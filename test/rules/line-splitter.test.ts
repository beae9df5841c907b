import { expect, test } from 'vitest';
import { LineSplitter } from '../../source/kit/rules/text/line-splitter.js';

test('lines are the same wherever the chunks end, even between a CR and its LF', () => {
  const text = 'one\r\ntwo\n\nthree\rfour';
  for (let cut = 1; cut < text.length; cut++) {
    const splitter = new LineSplitter(5);
    const lines = [text.slice(0, cut), text.slice(cut)].flatMap((chunk) => splitter.take(chunk));
    expect([lines, splitter.rest, splitter.overlong]).toEqual([['one', 'two', '', 'three'], 'four', null]);
  }
});

test('only the start of a long line is kept, and the next line is whole', () => {
  const splitter = new LineSplitter(3);
  expect([splitter.take('abcdef'), splitter.rest, splitter.overlong]).toEqual([[], 'abc', 'abc']);
  expect(splitter.take('gh\nij\n')).toEqual(['abc', 'ij']);
});
