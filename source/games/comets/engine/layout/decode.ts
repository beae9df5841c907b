import { decodeText } from '../../../../kit/rules/text/encoding.js';
import { refuseFile } from './layout-error.js';
import { MAX_LAYOUT_BYTES, TOO_LARGE } from './limits.js';

const CONTROLS = /[\x00-\x08\x0e-\x19\x1c-\x1f]/g;
/** Text may hold a stray control character. In compressed or random data they are one character in ten. */
const BINARY_SHARE = 0.02;

/** The text of a layout file, unless it is too large or is no text. */
export function decodeLayout(bytes: Uint8Array, name: string): string {
  if (bytes.length > MAX_LAYOUT_BYTES) throw refuseFile(name, TOO_LARGE);
  const text = decodeText(bytes);
  if (text.includes('\0') || (text.match(CONTROLS)?.length ?? 0) > text.length * BINARY_SHARE) {
    throw refuseFile(name, 'a binary file, not a layout; save it as plain text');
  }
  return text;
}
