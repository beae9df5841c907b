import { keymap } from '../../ui/keymap.js';

export const replayKeys = keymap('replay', {
  pause: { label: 'Pause or play', keys: ['space', 'p'] },
  rewind: { label: 'Skip back', keys: ['left'], repeats: true },
  forward: { label: 'Skip on', keys: ['right'], repeats: true },
  slower: { label: 'Slower', keys: ['down', '-'] },
  faster: { label: 'Faster', keys: ['up', '+', '='] },
  stepBack: { label: 'One step back', keys: [','], repeats: true },
  step: { label: 'One step on', keys: ['.'], repeats: true },
  leapBack: { label: 'A tenth back', keys: ['pageup', '['], repeats: true },
  leap: { label: 'A tenth on', keys: ['pagedown', ']'], repeats: true },
  start: { label: 'To the start', keys: ['home'] },
  end: { label: 'To the end', keys: ['end'] },
});
