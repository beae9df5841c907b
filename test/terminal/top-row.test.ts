import { expect, test } from 'vitest';
import { TopRow } from '../../source/kit/terminal/input/top-row.js';

test.each([
  ['a French locale', { LANG: 'fr_FR.UTF-8' }, '&é"\'(-è_çà', undefined, '1234567890'],
  ['punctuation on another keyboard', { LANG: 'en_US.UTF-8' }, '(-&', undefined, '(-&'],
  ['punctuation after an accented key', {}, '-è-', undefined, '-76'],
  ['a key in the place of its digit', {}, '(', '5', '5'],
  ['a key in another place', { LANG: 'fr_FR.UTF-8' }, '(', '9', '('],
])('%s', (_, env, typed, place, keys) => {
  const row = new TopRow(env);
  expect([...typed].map((key) => row.read({ type: 'key', key, text: key, place }).key).join('')).toBe(keys);
});
