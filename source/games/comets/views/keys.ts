import { keymap } from '../../../kit/ui/keymap.js';

// Z and Q are where W and A would be on AZERTY, for the terminals that cannot say where a key is.
export const cometsKeys = keymap('comets', {
  left: { label: 'Turn left', keys: ['left', 'a', 'q'], place: 'a' },
  right: { label: 'Turn right', keys: ['right', 'd'], place: 'd' },
  thrust: { label: 'Thrust', keys: ['up', 'w', 'z'], place: 'w' },
  fire: { label: 'Fire', keys: ['space', 'x'] },
  shield: { label: 'Shield', keys: ['down', 's'], place: 's' },
  hyperspace: { label: 'Hyperspace', keys: ['e'] },
  pause: { label: 'Pause', keys: ['p'] },
  restart: { label: 'Restart', keys: ['r'] },
  autoFire: { label: 'Auto-fire', keys: ['f'] },
  steering: { label: 'Mouse steering', keys: ['m'] },
});
