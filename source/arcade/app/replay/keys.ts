import { keymap } from '../../../kit/ui/keymap.js';

export const replayKeys = keymap('replay', {
  pause: { label: 'Pause or play', keys: ['space', 'p'] },
  rewind: { label: 'Skip back', keys: ['left', 'a'], repeats: true },
  forward: { label: 'Skip on', keys: ['right', 'd'], repeats: true },
  slower: { label: 'Slower', keys: ['down', 's', '-'] },
  faster: { label: 'Faster', keys: ['up', 'w', '+', '='] },
  stepBack: { label: 'Step back', keys: [','], repeats: true },
  step: { label: 'Step on', keys: ['.'], repeats: true },
  leapBack: { label: 'A tenth back', keys: ['pageup', '['], repeats: true },
  leap: { label: 'A tenth on', keys: ['pagedown', ']'], repeats: true },
  start: { label: 'To the start', keys: ['home', 'r'] },
  end: { label: 'To the end', keys: ['end'] },
});
