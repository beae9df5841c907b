/**
 * The library's types for each mode, by its id: `state`, `action`, `rules` and `options`. A game adds its own from a
 * file in its folder named `published/*api.ts`, which the build exports from `arcade-tui/engine`.
 */
// biome-ignore lint/suspicious/noEmptyInterface: games merge their types into it
export interface Games {}
