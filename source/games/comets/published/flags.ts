import type { Flag } from '../../../kit/game/commands.js';
import { SHIP_IDS } from '../engine/voyage/ships.js';

export const COMETS_FLAGS: readonly Flag[] = [
  {
    usage: '--layout <file>',
    modes: ['classic'],
    description: "Classic's comets (default: comets.txt), or a folder of levels",
    namesFile: true,
  },
  { usage: '--level <n>', modes: ['classic'], description: 'a level of Classic, by its number' },
  { usage: '--ship <name>', modes: ['voyage'], description: "Voyage's ship", choices: SHIP_IDS },
  { usage: '--tier <n>', modes: ['voyage'], description: "Voyage's tier, from 1 to 5" },
];
