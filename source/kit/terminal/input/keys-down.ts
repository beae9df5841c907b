import type { KeyEvent } from '../events.js';

/** An event, with a name for the physical key that no modifier changes. */
export interface Stroke {
  readonly id: string;
  readonly event: KeyEvent;
}

/** More than there are fingers. The oldest is forgotten first. */
const MAX_KEYS = 32;

/** Remembers what each key was called going down, so that it is called the same until it is up. */
export class KeysDown {
  private readonly names = new Map<string, string>();

  has(stroke: Stroke): boolean {
    return this.names.has(identify(stroke));
  }

  track(stroke: Stroke): KeyEvent {
    const { event } = stroke;
    const id = identify(stroke);
    const key = event.action === 'press' ? event.key : (this.names.get(id) ?? event.key);
    this.names.delete(id);
    if (event.action !== 'release') this.names.set(id, key);
    if (this.names.size > MAX_KEYS) this.names.delete(this.names.keys().next().value ?? id);
    return key === event.key ? event : { ...event, key };
  }

  clear(): void {
    this.names.clear();
  }
}

/** Shift and NumLock change even the code of a keypad key. */
function identify({ id, event }: Stroke): string {
  return event.keypad === undefined ? id : `keypad ${event.keypad}`;
}
