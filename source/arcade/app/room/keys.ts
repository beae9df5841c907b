import { keymap } from '../../../kit/ui/keymap.js';
import { PHRASES } from '../../lobby/room/messages.js';

// Letters that no game has. Digits would not do, as they are squares in Duel.
export const roomKeys = keymap('room', {
  card: { label: 'Invite, phrases', keys: ['c'] },
  hello: { label: PHRASES.hello, keys: ['v'] },
  nice: { label: PHRASES.nice, keys: ['n'] },
  oops: { label: PHRASES.oops, keys: ['o'] },
  help: { label: PHRASES.help, keys: ['y'] },
  good: { label: PHRASES.good, keys: ['g'] },
});
