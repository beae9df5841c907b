import { refuseFile } from './layout-error.js';
import { MAX_LAYOUT_BYTES, TOO_LARGE } from './limits.js';

/** Windows-1252 from 0x80 to 0x9f, the only bytes at which it is not Latin-1. Some releases of Node get them wrong. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const CONTROLS = /[\x00-\x08\x0e-\x19\x1c-\x1f]/g;
/** Text may hold a stray control character. In compressed or random data they are one character in ten. */
const BINARY_SHARE = 0.02;

/** The text of a layout file in UTF-8, UTF-16 or Windows-1252. */
export function decodeLayout(bytes: Uint8Array, name: string): string {
  if (bytes.length > MAX_LAYOUT_BYTES) throw refuseFile(name, TOO_LARGE);
  const text = decode(bytes);
  if (text.includes('\0') || (text.match(CONTROLS)?.length ?? 0) > text.length * BINARY_SHARE) {
    throw refuseFile(name, 'a binary file, not a layout; save it as plain text');
  }
  return text;
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !hasMark }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  }
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, it shows in the zero that is one half of every ASCII character.
  const mostlyZero = (parity: number) =>
    bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length > bytes.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : null;
}
