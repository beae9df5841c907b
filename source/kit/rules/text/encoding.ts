import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';

/** The text of a file as people save it: in UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}

/** Text in the encoding of another file, and with its byte order mark. That encoding must have all its characters. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const encoding = encodingOf(original);
  if (encoding === 'windows-1252') return windows1252fromString(text);
  const bytes = Buffer.from(
    getBOMEncoding(original) ? `\ufeff${text}` : text,
    encoding === 'utf-8' ? 'utf8' : 'utf16le',
  );
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

function encodingOf(bytes: Uint8Array) {
  const marked = getBOMEncoding(bytes);
  if (marked) return marked;
  // Our files start or end with an ASCII character, one half of which is zero in UTF-16.
  const hasZero = (parity: number) => bytes[parity] === 0 || (bytes.length % 2 === 0 && bytes.at(parity - 2) === 0);
  if (hasZero(0) !== hasZero(1)) return hasZero(0) ? 'utf-16be' : 'utf-16le';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}
