import type { Flag } from '../../../kit/game/commands.js';

const SOLO = ['classic', 'clowder', 'puzzle', 'round'];

export const CATS_FLAGS: readonly Flag[] = [
  {
    usage: '--cats <n>',
    modes: SOLO,
    description: 'how many cats, from 2 to 99 (default: 10); in a puzzle 2 to 8 (4)',
  },
  { usage: '--size <n>', modes: SOLO, description: 'the side of the board, from 3 to 9 (default: 3)' },
  { usage: '--walk', modes: SOLO, description: 'the dog moves only to an adjacent square' },
  {
    usage: '--level <n>',
    modes: ['puzzle'],
    description: 'a puzzle of the ladder, as in 7, or of a chapter, as in fences-3',
  },
  {
    usage: '--puzzle <code>',
    modes: ['puzzle'],
    description: "a written puzzle, by its code; or one of this server's, by its name or number",
    withFolder: { usage: '--puzzle <file-or-code>', description: 'a written puzzle' },
  },
  { usage: '--easy', modes: ['puzzle'], description: "the day's easy puzzle" },
  { usage: '--medium', modes: ['puzzle'], description: "the day's medium puzzle" },
  { usage: '--hard', modes: ['puzzle'], description: "the day's hard puzzle" },
  { usage: '--day <date>', modes: ['puzzle'], description: "a past day's puzzle, as in 2026-03-14" },
];
