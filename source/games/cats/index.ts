import type { Game } from '../../kit/game/game.js';
import { odds } from './commands/odds.js';
import { checkPuzzle, isPuzzle } from './load-puzzle.js';
import { DUEL_MODE } from './published/duel.js';
import { CATS_FLAGS } from './published/flags.js';
import { CATS_MODES } from './published/modes.js';
import { readPuzzlePack } from './puzzle-pack.js';

const { clowder, puzzle, classic, round } = CATS_MODES;

export const cats = {
  id: 'cats',
  title: 'Herding Cats',
  modes: [clowder, puzzle, classic, round, DUEL_MODE],
  flags: CATS_FLAGS,
  play: {
    defaultMode: 'classic',
    daily: "today's medium puzzle, the same for everyone",
    implied: ({ easy, medium, hard, day, level, puzzle, mode }) => ({
      ...((easy ?? medium ?? hard ?? day) !== undefined && { daily: true }),
      ...((level ?? puzzle) !== undefined && { mode: mode ?? 'puzzle' }),
    }),
  },
  commands: [odds],
  fileFormat: {
    kind: 'puzzles',
    recognises: isPuzzle,
    check: (folder, path) => ({ clean: checkPuzzle(folder, path) }),
  },
  levelFolders: {
    flag: '--puzzle N',
    read: (folder, path, own) => ({ files: { puzzlePack: readPuzzlePack(folder, path, own) }, count: own.length }),
  },
  async warmUp() {
    const solver = await import('./engine/solver/odds.js');
    for (const walk of [false, true])
      for (const mode of ['clowder', 'classic'] as const) await solver.odds([1, 2], mode, walk);
  },
  loadScreens: async () => (await import('./screens.js')).screens,
  loadPlain: async () => (await import('./plain/index.js')).plain,
} satisfies Game;
