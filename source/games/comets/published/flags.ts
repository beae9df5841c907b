import type { Flag } from '../../../kit/game/commands.js';

export const COMETS_FLAGS: readonly Flag[] = [
  {
    usage: '--layout <file>',
    modes: ['classic'],
    description: "Classic's comets (default: comets.txt), or a folder of levels",
    namesFile: true,
  },
  { usage: '--level <n>', modes: ['classic'], description: 'a level of Classic, by its number' },
];
