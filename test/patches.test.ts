import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PATCHED, patched } from '../.scripts/patches.js';
import { CLI } from './support/program.js';

// The build itself fails unless it has applied every row of the table.

const require = createRequire(import.meta.url);
const pathOf = (name) => join(process.cwd(), 'node_modules', name);
const isModule = (name) => /^(import|export) /m.test(readFileSync(pathOf(name), 'utf8'));

test.each(PATCHED.filter((name) => !isModule(name)))('Node patches %s for the tests', (name) => {
  require(name.split('/')[0]);
  expect(require.cache[pathOf(name)].patched).toBe(true);
});

test.each(PATCHED.filter(isModule))('Vite patches %s for the tests', async (name) => {
  expect((await import(pathOf(name))).patched).toBe(true);
});

test('the benchmarks start with the same hook', () => {
  expect(require('../package.json').scripts.bench).toContain('--import ./.scripts/patch-require.js');
});

test('the tests run the build of React that ships', () => {
  require('react');
  const builds = Object.keys(require.cache).filter(
    (path) => require.cache[path].loaded && /react\/cjs\/react\./.test(path),
  );
  expect(builds).toEqual([expect.stringContaining('production')]);
});

test('a stand-in throws, here and in the bundle', async () => {
  const { default: wrapText } = await import('../node_modules/ink/build/wrap-text.js');
  expect(() => wrapText('a b', 1)).toThrow('is left out of arcade-tui');
  expect(() => wrapText.anything).toThrow('is left out of arcade-tui');
  expect(readFileSync(join(dirname(CLI), 'program.cjs'), 'utf8')).toContain('is left out of arcade-tui');
});

test('an edit that no longer applies is an error', () => {
  expect(() => patched('ink/build/dom.js', '')).toThrow('ink/build/dom.js no longer holds');
});
