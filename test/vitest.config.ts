import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Limits are generous because no test measures time: they only end a test that hangs.
const limits = { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000, interval: 20 } } };

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    projects: [
      { test: { name: 'main', include: ['test/**/*.test.{ts,tsx}'], exclude: ['test/system/**'], ...limits } },
      { test: { name: 'system', include: ['test/system/**/*.test.ts'], ...limits } },
    ],
  },
});
