// The entry of the one bundle that the command and the test kit share. Each part is evaluated only when it is used.
import type * as published from './arcade/headless/screen.js';

export const main = async () => (await import('./cli.js')).main();

export const openScreen: typeof published.openScreen = async (...args) =>
  (await import('./testing.js')).openScreen(...args);

/** Not published: for this project's random walk, which must drive what was built. */
export const parts = () => import('./parts.js');
