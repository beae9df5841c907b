import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, isReserved, MAX_NAME_LENGTH } from '../../source/arcade/storage/name.js';

test.each([
  [`O'Neil "Ace"`, `O'Neil "Ace"`],
  ['  two \t\n words ', 'two words'],
  ['\x1b[31mred\x1b[0m', 'red'],
  ['\x9b\x1b\u200b\u3164', ''],
  ['Zoe\u0308', 'Zoë'],
  [`\u0301x${'\u0316'.repeat(50)}y`, 'x\u0316\u0316y'],
  ['🐈'.repeat(20), '🐈'.repeat(16)],
])('%j becomes %j', (typed, cleaned) => {
  expect(cleanName(typed)).toBe(cleaned);
});

test('any text gives a short printable name that cleaning again leaves alone', () => {
  const clean = fc.property(fc.string({ unit: 'binary', maxLength: 40 }), (text) => {
    const name = cleanName(text);
    expect(name).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u);
    expect([...name].length).toBeLessThanOrEqual(MAX_NAME_LENGTH);
    expect(cleanName(name)).toBe(name);
  });
  fc.assert(clean, { seed: 1, numRuns: 500 });
});

test("the arcade's own names are reserved, and names that only start like them are not", () => {
  const reserved = ['guest 1', 'Guest-22', 'bot A', 'ＢＯＴ Ａ', 'hard bot', 'anonymous', 'You'];
  expect([...reserved, 'Botond', 'guesthouse', 'Young', 'robot A'].filter(isReserved)).toEqual(reserved);
});
