import { Refusal } from '../../../kit/rules/refusal.js';

// Only replay files are compressed, and a page reads and writes none.

function refuse(): never {
  throw new Refusal('A replay file needs a terminal, as in: ssh HOST scores --replay ID');
}

export const constants = {};
export const deflateRawSync = refuse;
export const inflateRawSync = refuse;
