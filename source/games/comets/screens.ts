import { deferred } from '../../kit/ui/deferred.js';
import type { GameScreens } from '../../kit/ui/game-screens.js';
import { commonKeys } from '../../kit/ui/keymap.js';
import { arcade } from './engine/arcade/arcade.js';
import { classic } from './engine/classic.js';
import { coop } from './engine/multiplayer/coop/coop.js';
import { melee } from './engine/multiplayer/melee/melee.js';
import { loadLayout } from './load-layout.js';
import { commandToShare, scoreToShare } from './share.js';
import { About, BY_TOUCH } from './views/about.js';
import { Attract } from './views/attract.js';
import { editorTopic } from './views/editor/topic.js';
import { cometsKeys } from './views/keys.js';
import { LevelsScreen, levelsEntry } from './views/levels/levels-screen.js';
import { togetherTopic } from './views/multiplayer/topic.js';
import { options } from './views/options.js';
import { voyageEntry } from './views/voyage/hangar.js';
import { voyageTopic } from './views/voyage/topic.js';

export const screens: GameScreens = {
  about: 'Break the rocks. Stay alive.',
  keys: cometsKeys,
  options,
  shares: [commonKeys.confirm, commonKeys.back, commonKeys.help],
  byTouch: BY_TOUCH,
  moreTopics: [voyageTopic, togetherTopic, editorTopic],
  About,
  Attract,
  scoreToShare,
  commandToShare,
  View: deferred(async () => (await import('./views/view.js')).View),
  pausesItself: true,
  Levels: LevelsScreen,
  entries: [
    {
      label: 'Arcade',
      about: 'Waves, saucers and three ships.',
      choose: () => ({ game: arcade, setup: {} }),
    },
    voyageEntry,
    levelsEntry,
    {
      label: levelsEntry.label,
      variant: 'comets.txt',
      about: 'Classic on its first field, or on yours.',
      choose({ files, notify }) {
        const { setup, warnings } = loadLayout(files);
        if (warnings.length > 0) notify(warnings.join('\n'));
        return { game: classic, setup };
      },
    },
    {
      shelf: 'daily',
      label: 'Daily Arcade',
      about: 'The same waves for everyone.',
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
