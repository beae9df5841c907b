import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { CLI } from '../support/program.js';

const read = (name) => readFileSync(join(dirname(CLI), 'page', name));

test('the page is under 400 KB gzipped, up to the menu', () => {
  // It names or preloads all that the menu needs.
  const named = [...String(read('index.html')).matchAll(/(?:href|src)="([\w.-]+)"/g)].map(([, name]) => name);
  const imported = [...String(read('page.js')).matchAll(/(?:from|import) ?"\.\/([\w.-]+)"/g)].map(([, name]) => name);
  expect(named).toEqual(expect.arrayContaining(['page.js', 'yoga.wasm', 'regular.woff2', ...imported]));
  expect(['index.html', ...named].reduce((sum, name) => sum + gzipSync(read(name)).length, 0)).toBeLessThan(400_000);
});
