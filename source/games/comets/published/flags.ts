import type { Flag } from '../../listing.js';

export const COMETS_FLAGS: readonly Flag[] = [
  { usage: '--layout <file>', description: "Classic's comets (default: comets.txt)", namesFile: true },
];
