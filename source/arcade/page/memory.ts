import type { Shelf } from '../client/outbox.js';

/** For the browser, or for this tab. */
type Scope = 'localStorage' | 'sessionStorage';

// By path, as one site may have several arcades.
const keyOf = (name: string) => `arcade-tui ${location.pathname} ${name}`;

/** Where site data is blocked, even naming a storage throws. */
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
