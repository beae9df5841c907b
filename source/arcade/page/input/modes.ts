import type { Terminal } from '@xterm/xterm';
import { kittySequence } from './kitty.js';

const MODES = { 1000: 'clicks', 1003: 'motion', 1004: 'focus' } as const;
/** All five flags, and a release as proof of them: the app doubts a mere promise once a held key fails to repeat. */
const GRANT = `\x1b[?31u${kittySequence({ name: 'f12' }, 'release')}`;

/** The input modes that the page keeps in place of xterm.js, which has no key releases and no taps. */
export class Modes {
  kitty = false;
  clicks = false;
  motion = false;
  focus = false;

  constructor({ parser }: Terminal, send: (text: string) => void) {
    const on = (prefix: string, final: string, hear: (numbers: unknown[]) => void) =>
      parser.registerCsiHandler({ prefix, final }, (numbers) => {
        hear(numbers);
        return final === 'u' || numbers.includes(1000) || numbers.includes(1003);
      });
    const turn = (numbers: unknown[], isOn: boolean) => {
      for (const [number, name] of Object.entries(MODES)) if (numbers.includes(Number(number))) this[name] = isOn;
    };
    on('?', 'h', (numbers) => turn(numbers, true));
    on('?', 'l', (numbers) => turn(numbers, false));
    on('?', 'u', () => send(this.kitty ? GRANT : '\x1b[?0u'));
    on('>', 'u', () => Object.assign(this, { kitty: true }));
    on('<', 'u', () => Object.assign(this, { kitty: false }));
  }

  reset(): void {
    this.kitty = this.clicks = this.motion = this.focus = false;
  }
}
