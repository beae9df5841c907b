export { type CometSpec, makeLayout } from './comet-spec.js';
export { decodeLayout } from './decode.js';
export { LayoutError } from './layout-error.js';
export { MAX_COMET_SPEED, MAX_COMETS, MAX_LAYOUT_BYTES } from './limits.js';
export { type Layout, parseLayout } from './parse.js';
