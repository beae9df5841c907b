import type { Game } from '../../kit/game/game.js';
import { edit } from './commands/edit.js';
import { script } from './commands/script.js';
import { isLevel } from './engine/levels/pack.js';
import { firstVoyage } from './engine/voyage/voyage.js';
import { checkLayoutOrLevel, layoutsIn, readLevels } from './load-pack.js';
import { COMETS_FLAGS } from './published/flags.js';
import { COMETS_MODES } from './published/modes.js';

const { arcade, classic, voyage, melee, coop } = COMETS_MODES;

export const comets = {
  id: 'comets',
  title: 'Comets',
  modes: [arcade, classic, voyage, melee, coop],
  olderRules: [firstVoyage],
  flags: COMETS_FLAGS,
  play: {
    defaultMode: 'classic',
    daily: "today's Arcade or Voyage, the same for everyone",
    autopilot: 'watch the autopilot fly',
    script,
  },
  commands: [edit],
  fileFormat: { kind: 'layouts', filesIn: layoutsIn, check: checkLayoutOrLevel },
  levelFolders: {
    flag: '--level N',
    read(folder, path, own) {
      const { pack, warnings } = readLevels(folder, path, own);
      return { files: { pack }, count: pack.length, warnings };
    },
    isLevel,
  },
  drawsGhosts: true,
  loadScreens: async () => (await import('./screens.js')).screens,
} satisfies Game;
