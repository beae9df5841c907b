import { keymap } from '../../../../kit/ui/keymap.js';

/** While two play, the second's keys come first, and the first player has the rest of the usual ones. */
export const togetherKeys = keymap('comets-together', {
  people: { label: 'One or two players', keys: ['t'] },
  strength: { label: 'Level of the bots', keys: ['l'] },
  left: { label: 'P2 turn left', keys: ['left'] },
  right: { label: 'P2 turn right', keys: ['right'] },
  thrust: { label: 'P2 thrust', keys: ['up'] },
  fire: { label: 'P2 fire', keys: ['.', '/'] },
  shield: { label: 'P2 shield', keys: ['down'] },
  hyperspace: { label: 'P2 hyperspace', keys: [','] },
});
