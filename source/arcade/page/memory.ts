import type { Shelf } from '../client/outbox.js';

/** For the browser, or for this tab. */
type Scope = 'localStorage' | 'sessionStorage';

// By path, as one site may have several arcades.
const keyOf = (name: string) => `arcade-tui ${location.pathname} ${name}`;

/** Where site data is blocked, even naming a storage throws. The player is then new at each load. */
function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export function recall(scope: Scope, name: string): string | null {
  return attempt(() => window[scope].getItem(keyOf(name)));
}

export function remember(scope: Scope, name: string, value: string): void {
  attempt(() => window[scope].setItem(keyOf(name), value));
}

/** 32 random bytes in hex, made the first time that they are asked for. */
export function secret(scope: Scope, name: string): string {
  const kept = recall(scope, name);
  if (kept && /^[\da-f]{64}$/.test(kept)) return kept;
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const made = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  remember(scope, name, made);
  return made;
}

/** Where saves and results wait for the server. What one tab leaves there, the next to be opened sends. */
export function waitingShelf(): Shelf {
  const prefix = keyOf('waiting ');
  const keys = () => attempt(() => Object.keys(localStorage)) ?? [];
  return {
    names: () => keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
    read: (name) => attempt(() => localStorage.getItem(prefix + name)),
    write: (name, text) => void attempt(() => localStorage.setItem(prefix + name, text)),
    remove: (name) => void attempt(() => localStorage.removeItem(prefix + name)),
  };
}
