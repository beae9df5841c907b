// The bundle's entry. Each part is evaluated only when it is asked for.

export const main = () => import('./cli.js');

export const testing = () => import('./testing.js');

/** Not published: for this project's random walk, which must drive what was built. */
export const parts = () => import('./parts.js');
