// With `btoa` and `atob`, as a browser has no Buffer.

/** More arguments than this would overflow the stack of some runtimes. */
const BYTES_AT_ONCE = 8192;

export function makeBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + BYTES_AT_ONCE));
  }
  return btoa(text);
}

/** Throws if the text is not base64. */
export function parseBase64(text: string): Uint8Array {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}
