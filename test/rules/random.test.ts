import { expect, test } from 'vitest';
import { Random } from '../../source/kit/rules/random.js';
import { dailySeed, dayAt, dayOfSeed } from '../../source/kit/rules/seed.js';
import { printable } from '../../source/kit/rules/text/printable.js';

const rolls = (random, count) => Array.from({ length: count }, () => random.below(6));

test('a seed gives the numbers it always has', () => {
  expect(rolls(new Random('cats', 'rules'), 20).join('')).toMatchInlineSnapshot(`"13205210233351034535"`);
});

test('streams of one seed differ', () => {
  expect(rolls(new Random('a', 'rules'), 20)).not.toEqual(rolls(new Random('a', 'effects'), 20));
});

test('the first roll is fair across seeds that are nearly alike', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let seed = 0; seed < 6000; seed++) counts[new Random(String(seed), 'rules').below(6)]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test('a daily seed names its UTC day', () => {
  expect(dayOfSeed(dailySeed(dayAt(Date.UTC(2026, 2, 14, 23, 59))))).toBe('2026-03-14');
  expect(dayOfSeed('daily')).toBeNull();
});

test('text from outside is made printable', () => {
  expect(printable('a\x1b[2J\u009b\u202e\n猫')).toBe('a?[2J???猫');
  expect(printable('abcdef', 4)).toBe('abc…');
});
