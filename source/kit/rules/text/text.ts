/** Windows-1252 from 0x80 to 0x9f, the only bytes at which it is not Latin-1. Some releases of Node get them wrong. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
/** UTF-16 with no byte order mark is recognised by this many bytes. */
const SAMPLE_BYTES = 4096;

/** The text of a file as people save it: in UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes.subarray(0, SAMPLE_BYTES));
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !hasMark }).decode(bytes);
  } catch {
    return new TextDecoder('latin1')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (c) => WINDOWS_1252.charAt(c.charCodeAt(0) - 0x80));
  }
}

/** Text in the encoding of another file, and with its byte order mark. It must hold no character that that lacks. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const utf16 = utf16Order(original.subarray(0, SAMPLE_BYTES));
  const raw = new TextDecoder(utf16 ?? 'utf-8', { ignoreBOM: true }).decode(original);
  const marked = raw.startsWith('\ufeff') ? `\ufeff${text}` : text;
  if (utf16) {
    const bytes = Buffer.from(marked, 'utf16le');
    return utf16 === 'utf-16le' ? bytes : bytes.swap16();
  }
  if (marked !== text || raw === decodeText(original)) return Buffer.from(marked);
  return Uint8Array.from(text, (c) => (WINDOWS_1252.includes(c) ? 0x80 + WINDOWS_1252.indexOf(c) : c.charCodeAt(0)));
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

/** Characters as JSON's `\u` escapes. */
export function escapedInJson(characters: string): string {
  return characters.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
