import { type Key, kittySequence } from './kitty.js';

/** The keys that are down, whether under a finger on a keyboard or a thumb on the glass. */
export class Keys {
  private readonly held = new Map<string, Key>();

  constructor(private readonly send: (text: string) => void) {}

  /** `id` is whatever will be let go. Pressing it again is a repeat. */
  down(id: string, key: Key): void {
    const first = this.held.get(id);
    this.held.set(id, first ?? key);
    this.send(kittySequence(first ?? key, first ? 'repeat' : 'press'));
  }

  up(id: string): void {
    const key = this.held.get(id);
    this.held.delete(id);
    if (key) this.send(kittySequence(key, 'release'));
  }

  tap(key: Key): void {
    this.down('tap', key);
    this.up('tap');
  }

  releaseAll(): void {
    for (const id of [...this.held.keys()]) this.up(id);
  }
}
