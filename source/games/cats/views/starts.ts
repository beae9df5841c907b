import type { Start } from '../../../ui/cabinet.js';
import { CATS_GAMES, puzzle } from '../engine/modes.js';
import { levelSeed, levelSetup } from '../engine/puzzle/ladder.js';
import { type CatsMode, parseSetup } from '../engine/setup.js';

export const usualStart = (mode: CatsMode): Start => ({ game: CATS_GAMES[mode], setup: parseSetup(mode, {}) });

export const levelStart = (level: number): Start => ({
  game: puzzle,
  setup: levelSetup(level),
  seed: levelSeed(level),
});
