import { createStore } from 'zustand/vanilla';
import type { Surface } from '../../../kit/canvas/surface.js';
import { printable } from '../../../kit/rules/text/printable.js';
import type { Rhythm } from '../../../kit/terminal/input/rhythm.js';
import type { PlayerEvent } from '../../../kit/terminal/terminal.js';
import { keyName } from '../../../kit/ui/keymap.js';

function inWords(event: PlayerEvent): string {
  if (event.type === 'focus') return event.focused ? 'focus gained' : 'focus lost';
  if (event.type === 'paste') return 'paste';
  if (event.type === 'mouse') return `mouse ${event.button} ${event.action} at ${event.column + 1},${event.row + 1}`;
  const modifiers = (event.ctrl ? 'Ctrl-' : '') + (event.alt ? 'Alt-' : '');
  const name = event.keypad === undefined ? keyName(printable(event.key)) : `keypad ${event.keypad}`;
  const place = event.place && event.place !== event.key ? ` (at ${keyName(printable(event.place))})` : '';
  return `${modifiers}${name}${place} ${event.action}`;
}

/** Shows the last events as the games would hear them. */
export class KeyTest {
  readonly store = createStore(() => ({ recent: [] as string[], down: [] as string[] }));

  constructor(private readonly rhythm: Rhythm) {}

  hear(event: PlayerEvent): void {
    if (event.type === 'key' && event.reread) return;
    const { recent, down } = this.store.getState();
    const others = event.type === 'focus' ? [] : down.filter((key) => event.type !== 'key' || key !== event.key);
    const held = event.type === 'key' && event.action !== 'release' ? [...others, event.key].sort() : others;
    this.store.setState({ recent: [inWords(event), ...recent].slice(0, 4), down: held.slice(-10) });
  }

  paint(surface: Surface, releases: boolean): undefined {
    const { recent, down } = this.store.getState();
    const { learned, delay, interval } = this.rhythm;
    surface.text(0, 0, recent.join(', ') || 'Press or hold any keys, or click.');
    const repeat = learned
      ? `after ${Math.round(delay)} ms, ${Math.round(1000 / interval)} a second`
      : 'hold a key to measure it';
    surface.text(0, 1, releases ? `Down now: ${down.map(keyName).join(' ')}` : `Repeat: ${repeat}`, { tone: 'grey' });
  }
}
