import type { Cancel, Clock } from '../../rules/clock.js';
import type { KeyboardMode, KeyEvent, Reply } from '../events.js';
import { ASK, KEYBOARD, KITTY_RELEASES, WINDOWS_INPUT } from '../sequences.js';
import { DELAY_MS } from './rhythm.js';

/**
 * The name that Neovim's terminal gives. It grants every flag and sends no release, so to wait for one would turn the
 * player's first tap into a long hold.
 */
const NEOVIM = 'libvterm';

interface Wiring {
  readonly clock: Clock;
  write(text: string): void;
  onMode(mode: KeyboardMode): void;
  onKey(event: KeyEvent): void;
}

/**
 * Turns on the best keyboard protocol that a terminal offers, and decides whether to believe that releases will come.
 * An answer to a query shows only that the query was understood. A promise is believed until a key that should have
 * come up has not, and a release that arrives settles the matter.
 */
export class Keyboard {
  private protocol: KeyboardMode = 'presses';
  private releases: 'unknown' | 'promised' | 'missed' | 'seen' = 'unknown';
  /** The keys that are down on the strength of a promise alone. */
  private readonly awaited = new Map<string, KeyEvent>();
  private cancelTimer: Cancel | undefined;

  constructor(private readonly wiring: Wiring) {}

  learn(reply: Reply): void {
    if (reply.to === 'mode' && reply.mode === WINDOWS_INPUT && reply.supported) this.turnOn('windows');
    if (reply.to === 'version' && reply.name === NEOVIM && this.releases === 'unknown') this.conclude('missed');
    if (reply.to !== 'kittyKeyboard') return;
    if (this.protocol !== 'kitty') this.turnOn('kitty');
    else if ((reply.flags & KITTY_RELEASES) === KITTY_RELEASES) this.promise();
  }

  /** A record of Windows input has arrived, which is the only sign that the mode is more than a claim. */
  sawRecord(): void {
    if (this.protocol === 'windows') this.promise();
  }

  hear(event: KeyEvent): void {
    if (event.action === 'release' && this.protocol !== 'presses') this.conclude('seen');
    if (this.releases === 'promised') this.awaitRelease(event);
    if (this.mode !== 'presses') this.wiring.onKey(event);
    else if (event.action !== 'release') this.wiring.onKey({ ...event, action: 'press' });
  }

  /** Returns what turns the protocol off. */
  close(): string {
    this.cancelTimer?.();
    return KEYBOARD[this.protocol].off;
  }

  private get mode(): KeyboardMode {
    return this.releases === 'promised' || this.releases === 'seen' ? this.protocol : 'presses';
  }

  private turnOn(protocol: KeyboardMode): void {
    if (this.protocol !== 'presses') return;
    this.protocol = protocol;
    this.wiring.write(KEYBOARD[protocol].on + (protocol === 'kitty' ? ASK.version + ASK.kittyKeyboard : ''));
  }

  private promise(): void {
    if (this.releases === 'unknown') this.conclude('promised');
  }

  /** A key that is really down repeats before long, and cannot be pressed again. */
  private awaitRelease(event: KeyEvent): void {
    if (event.action === 'press' && this.awaited.has(event.key)) {
      this.giveUp();
      return;
    }
    this.awaited.set(event.key, event);
    this.cancelTimer?.();
    this.cancelTimer = this.wiring.clock.after(DELAY_MS.most, () => this.giveUp());
  }

  private giveUp(): void {
    for (const event of this.awaited.values()) this.wiring.onKey({ ...event, text: '', action: 'release' });
    this.conclude('missed');
  }

  private conclude(releases: Keyboard['releases']): void {
    if (releases === this.releases) return;
    this.cancelTimer?.();
    this.awaited.clear();
    this.releases = releases;
    this.wiring.onMode(this.mode);
  }
}
