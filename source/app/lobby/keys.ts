import { keymap } from '../../ui/keymap.js';

export const lobbyKeys = keymap('lobby', {
  private: { label: 'Private room', keys: ['p'] },
  code: { label: 'Join by code', keys: ['c'] },
  practice: { label: 'Only with bots', keys: ['o'] },
  watch: { label: 'Watch a room', keys: ['v'] },
});
