import { keymap } from '../../../kit/ui/keymap.js';

export const lobbyKeys = keymap('lobby', {
  private: { label: 'Private room', keys: ['t'] },
  code: { label: 'Join by code', keys: [':'] },
  practice: { label: 'Only with bots', keys: ['l'] },
  link: { label: 'Link to watch you', keys: ['/'] },
  watch: { label: 'Watch a room', keys: ['v'] },
});
