/** For the browser, or for this tab. */
type Shelf = 'localStorage' | 'sessionStorage';

// By path, as one site may have several arcades.
const keyOf = (name: string) => `arcade-tui ${location.pathname} ${name}`;

// Where site data is blocked, even naming a storage throws. The player is then new at each load.
export function recall(shelf: Shelf, name: string): string | null {
  try {
    return window[shelf].getItem(keyOf(name));
  } catch {
    return null;
  }
}

export function remember(shelf: Shelf, name: string, value: string): void {
  try {
    window[shelf].setItem(keyOf(name), value);
  } catch {}
}

/** 32 random bytes in hex, made the first time that they are asked for. */
export function secret(shelf: Shelf, name: string): string {
  const kept = recall(shelf, name);
  if (kept && /^[\da-f]{64}$/.test(kept)) return kept;
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const made = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  remember(shelf, name, made);
  return made;
}
