import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Limits are generous because no test measures time: they only end a test that hangs.
const limits = { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000, interval: 20 } } };

/** Statistical runs, which CI plays and `npm test` leaves out. */
const LONG = 'test/**/*.long.test.{ts,tsx}';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    projects: [
      { test: { name: 'main', include: ['test/**/*.test.{ts,tsx}'], exclude: ['test/system/**', LONG], ...limits } },
      { test: { name: 'long', include: [LONG], ...limits, testTimeout: 900_000 } },
      { test: { name: 'system', include: ['test/system/**/*.test.ts'], ...limits } },
    ],
  },
});
