import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepVariable, splitWords, suggestName } from '../../../source/server/visit/client-text.js';

test.each([
  ['  ', []],
  ['cats\t --plain\n', ['cats', '--plain']],
  [`a'b c'"d\\"e" '' f\\ g`, ['ab cd"e', '', 'f g']],
  ['$HOME; `id` *', ['$HOME;', '`id`', '*']],
])('%j is split', (command, words) => {
  expect(splitWords(command)).toEqual(words);
});

test.each([
  ["it's", "unfinished '"],
  ['a\\', 'unfinished \\'],
  ['a\x1b[2J', 'control character'],
  ['a '.repeat(33), 'more than 32 words'],
  ['a'.repeat(1025), 'longer than 1024 characters'],
])('bad command %# is refused', (command, message) => {
  expect(() => splitWords(command)).toThrow(message);
});

test('any user name gives a plain name', () => {
  const isPlain = (name) => /^\w[\w.-]{0,15}$/.test(suggestName(name));
  fc.assert(fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string({ maxLength: 40, size: 'max' })), isPlain), {
    seed: 1,
  });
});

test('variables are bounded in number and length', () => {
  const env = new Map();
  expect(keepVariable(env, 'LANG', 'x'.repeat(65))).toBe(false);
  for (let index = 0; index < 100; index++) keepVariable(env, `LC_${'ABCDE'[index % 5].repeat(1 + index / 5)}`, 'C');
  expect(env.size).toBe(32);
});
