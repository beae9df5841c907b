import { grouped } from '../../../core/wording.js';
import type { Cabinet } from '../../../ui/cabinet.js';
import { commonKeys } from '../../../ui/keymap.js';
import { expectedLength } from '../engine/coach/length.js';
import { parseSetup } from '../engine/setup.js';
import { About } from './about.js';
import { Attract } from './attract.js';
import { CatsView } from './cats-view.js';
import { catsKeys } from './keys.js';
import { Ladder } from './ladder.js';
import { SetUp } from './set-up.js';
import { usualStart } from './starts.js';

const classicTurns = grouped(expectedLength('classic', parseSetup('classic', {})).turns);

export const cabinet: Cabinet = {
  id: 'cats',
  title: 'Herding Cats',
  about: 'Get them all on one square.',
  keys: catsKeys,
  shares: Object.values(commonKeys),
  reserved: { keys: [...'0123456789', 'home', 'end', 'pageup', 'pagedown', 'begin'], does: 'moves the dog' },
  About,
  Attract,
  View: CatsView,
  entries: [
    {
      shelf: 'front',
      label: 'Clowder',
      about: 'Cats that meet stay together. Beat par.',
      choose: () => usualStart('clowder'),
    },
    { shelf: 'front', label: 'Puzzle', about: 'The dice are on show. Think it through.', choose: () => Ladder },
    {
      shelf: 'front',
      label: 'Classic',
      about: `The original. Allow ${classicTurns} turns.`,
      choose: () => usualStart('classic'),
    },
    {
      shelf: 'daily',
      label: 'Daily puzzle',
      about: 'The same puzzle for everyone today.',
      choose: ({ dailySeed }) => ({ ...usualStart('puzzle'), seed: dailySeed() }),
    },
    { label: 'Set up a game', about: 'Your own mode, cats, board and dog.', choose: () => SetUp },
  ],
};
