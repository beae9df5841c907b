import { keymap } from '../../../kit/ui/keymap.js';
import { PHRASES } from '../../lobby/room/messages.js';

// The phrases' keys work only while the card is open or the round is over, so they take no key from a game.
export const roomKeys = keymap('room', {
  card: { label: 'Invite, say, copy', keys: ['c'] },
  hello: { label: PHRASES.hello, keys: ['1'] },
  nice: { label: PHRASES.nice, keys: ['2'] },
  oops: { label: PHRASES.oops, keys: ['3'] },
  help: { label: PHRASES.help, keys: ['4'] },
  good: { label: PHRASES.good, keys: ['5'] },
});
