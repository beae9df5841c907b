export const MAX_LAYOUT_BYTES = 1024 * 1024;
export const MAX_COMETS = 10_000;
/** In units a frame: ten times the ship's top speed, and across the field in a sixth of a second. */
export const MAX_COMET_SPEED = 100;
/** How many errors, or warnings, of one file are spelled out. */
export const MAX_MESSAGES = 20;

export const TOO_LARGE = 'larger than the limit of 1 MB';
export const TOO_MANY = 'more than the limit of 10,000 comets';
