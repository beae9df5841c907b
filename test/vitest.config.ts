import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** Statistical runs, which CI plays and `npm test` leaves out. */
const LONG = 'test/**/*.long.test.{ts,tsx}';

const project = (test) => ({
  esbuild: { jsxDev: false },
  test: {
    // Limits are generous because no test measures time: they only end a test that hangs.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
    // The React that ships.
    env: { NODE_ENV: 'production' },
    setupFiles: ['test/support/pictures.ts'],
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
      project({ name: 'main', include: ['test/**/*.test.{ts,tsx}'], exclude: ['test/{system,ink}/**', LONG] }),
      // As in a user's project: Ink without our patches, and the build of React that warns.
      project({
        name: 'ink',
        include: ['test/ink/*.test.tsx'],
        alias: { ink: 'stock-ink' },
        server: { deps: { inline: ['ink-testing-library', 'ink-select-input'] } },
        env: { NODE_ENV: 'test', FORCE_COLOR: '3', COLORTERM: 'truecolor', COLORFGBG: '15;0' },
      }),
      project({ name: 'long', include: [LONG], testTimeout: 900_000 }),
      project({ name: 'system', include: ['test/system/**/*.test.ts'] }),
    ],
  },
});
