import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepVariable, splitWords, suggestName } from '../../../source/arcade/server/visit/client-text.js';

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

test.each([
  'ada_l.-9',
  'Zoë',
  '漢字漢字漢字漢字漢',
  'さくら',
  'ジョン・スミス',
  '민준',
  'Аня',
  'Ελένη',
  'مريم',
  'נועה',
  'अनुष्का',
  'น้ำ',
])('the user name %s is kept', (name) => {
  expect(suggestName(name)).toBe(name);
});

test.each([
  ['Zoe\u0308', 'Zoë'],
  ['\x1b[31m\u202e猫\n', '猫'],
  ['--$(id)', 'id'],
  ['猫'.repeat(40), '猫'.repeat(16)],
  ['\u3164\ufffd', 'player'],
])('the user name %j becomes %s', (userName, name) => {
  expect(suggestName(userName)).toBe(name);
});

test('any user name gives one that is short and can be shown', () => {
  const isFit = (userName) => /^[^\p{Cc}\p{Cf}\p{Z}\p{M}.-][^\p{Cc}\p{Cf}\p{Z}]{0,15}$/u.test(suggestName(userName));
  const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ maxLength: 40, size: 'max' }));
  fc.assert(fc.property(anyText, isFit), { seed: 1 });
});

test('variables are bounded in number and length', () => {
  const env = new Map();
  expect(keepVariable(env, 'LANG', 'x'.repeat(65))).toBe(false);
  for (let index = 0; index < 100; index++) keepVariable(env, `LC_${'ABCDE'[index % 5].repeat(1 + index / 5)}`, 'C');
  expect(env.size).toBe(32);
});
