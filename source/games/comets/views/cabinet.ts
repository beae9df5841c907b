import type { Cabinet } from '../../../ui/cabinet.js';
import { commonKeys } from '../../../ui/keymap.js';
import { arcade } from '../engine/arcade/arcade.js';
import { classic } from '../engine/classic.js';
import { coop } from '../engine/shared/coop/coop.js';
import { melee } from '../engine/shared/melee/melee.js';
import { loadLayout } from '../load-layout.js';
import { About } from './about.js';
import { Attract } from './attract.js';
import { CometsView } from './comets-view.js';
import { cometsKeys } from './keys.js';
import { togetherTopic } from './shared/topic.js';

export const cabinet: Cabinet = {
  id: 'comets',
  title: 'Comets',
  about: 'Break the rocks. Stay alive.',
  keys: cometsKeys,
  shares: [commonKeys.confirm, commonKeys.back, commonKeys.help],
  moreTopics: [togetherTopic],
  About,
  Attract,
  View: CometsView,
  entries: [
    {
      shelf: 'front',
      label: 'Arcade',
      about: 'Waves, saucers and three ships.',
      choose: () => ({ game: arcade, setup: {} }),
    },
    {
      shelf: 'front',
      label: 'Classic',
      about: 'One field, one life, against the clock.',
      choose({ files, notify }) {
        const { setup, warnings } = loadLayout(files);
        if (warnings.length > 0) notify(warnings.join('\n'));
        return { game: classic, setup };
      },
    },
    {
      shelf: 'daily',
      label: 'Daily challenge',
      about: 'The same waves for everyone today.',
      choose: ({ dailySeed }) => ({ game: arcade, setup: {}, seed: dailySeed() }),
    },
    {
      shelf: 'together',
      label: 'Melee',
      about: 'Every ship for itself, for 3 minutes.',
      choose: () => ({ game: melee, setup: {} }),
    },
    {
      shelf: 'together',
      label: 'Co-op',
      about: "Arcade's waves, as a crew.",
      choose: () => ({ game: coop, setup: {} }),
    },
  ],
};
