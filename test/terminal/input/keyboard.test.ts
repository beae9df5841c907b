import { expect, test } from 'vitest';
import { Keyboard } from '../../../source/kit/terminal/input/keyboard.js';
import { TestClock } from '../../support/test-clock.js';

/**
 * Plays kitty's flags (`?31`), a terminal's name (`>kitty`), a wait in ms or an action of one key, and tells the modes
 * and actions that result.
 */
function heard(script) {
  const [clock, told] = [new TestClock(), []];
  const keyboard = new Keyboard({
    clock,
    write() {},
    onMode: (mode) => told.push(mode),
    onKey: ({ action }) => told.push(action),
  });
  for (const step of script.split(' ')) {
    if (step.startsWith('?')) keyboard.learn({ to: 'kittyKeyboard', flags: Number(step.slice(1)) });
    else if (step.startsWith('>')) keyboard.learn({ to: 'version', name: step.slice(1) });
    else if (Number(step)) clock.advance(Number(step));
    else keyboard.hear({ type: 'key', key: 'a', action: step });
  }
  return told.join(' ');
}

test.each([
  ['flags that were there before ours prove nothing', '?31 press', 'press'],
  ['a held key that repeats stays down', '?0 >kitty ?31 press 660 repeat 660 repeat', 'kitty press repeat repeat'],
  ['a silent key breaks the promise', '?0 ?31 press 900 press', 'kitty press release presses press'],
  ['so does a key pressed twice', '?0 ?31 press press', 'kitty press release presses press'],
  ['a late release mends it', '?0 ?31 press 900 release press 900', 'kitty press release presses kitty release press'],
  ['a release is believed without a promise', '?0 ?3 press repeat release', 'press press kitty release'],
  ["Neovim's promise is not believed", '?0 >libvterm ?31 press 900 press', 'presses press press'],
  ['a release from Neovim is', '?0 >libvterm ?31 press release', 'presses press kitty release'],
  ['a release that was never asked for is dropped', 'press release', 'press'],
])('%s', (_, script, told) => expect(heard(script)).toBe(told));
