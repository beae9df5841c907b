import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { nameOf, PATCHED, patched } from '../.scripts/patches.js';

/** Statistical runs, which CI plays and `npm test` leaves out. */
const LONG = 'test/**/*.long.test.{ts,tsx}';

const patches = {
  name: 'patches',
  load(path) {
    const name = nameOf(path);
    if (PATCHED.includes(name)) return `${patched(name, readFileSync(path, 'utf8'))}\nexport const patched = true;`;
    // Ink's source maps name files that it does not ship, and Vite would complain of each.
    if (/node_modules\/ink.*\.js$/.test(path))
      return readFileSync(path, 'utf8').replace(/^\/\/# sourceMappingURL.*/m, '');
  },
};

const project = (test) => ({
  plugins: [patches],
  esbuild: { jsxDev: false },
  test: {
    // Limits are generous because no test measures time: they only end a test that hangs.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
    // The React that ships. Vite patches the ES modules that it loads itself, and Node the CommonJS ones.
    env: { NODE_ENV: 'production' },
    server: { deps: { inline: [/node_modules\/(figures|ink|ink-select-input|yoga-layout)\//] } },
    setupFiles: ['.scripts/patch-require.js', 'test/support/pictures.ts'],
    // No module holds state, so a worker loads each once for all its files. A test must not mock a module.
    isolate: false,
    restoreMocks: true,
    ...test,
  },
});

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    // Two for each core, since many tests spend their time waiting for another process.
    maxWorkers: availableParallelism() * 2,
    projects: [
      project({ name: 'main', include: ['test/**/*.test.{ts,tsx}'], exclude: ['test/system/**', LONG] }),
      project({ name: 'long', include: [LONG], testTimeout: 900_000 }),
      project({ name: 'system', include: ['test/system/**/*.test.ts'] }),
    ],
  },
});
