// The bundle's entry. Each part is evaluated only when it is asked for.

export const main = () => import('./cli.js');

export const testing = () => import('./testing.js');
