import type { Files } from '../../core/files.js';
import type { Command, Game } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import { arcade } from './engine/arcade/arcade.js';
import { createAutopilot } from './engine/autopilot.js';
import { classic } from './engine/classic.js';
import type { CometsMode } from './engine/command.js';
import { scriptLine } from './engine/script.js';
import type { CometsSnapshot } from './engine/snapshot.js';
import { loadLayout } from './load-layout.js';

export { parseScript } from './engine/script.js';

export interface Choice {
  readonly game: Game<unknown, CometsSnapshot>;
  readonly setup: unknown;
  readonly warnings: readonly string[];
}

export function chooseGame(mode: CometsMode, files: Files, layout?: string): Choice {
  return mode === 'arcade'
    ? { game: arcade, setup: {}, warnings: [] }
    : { game: classic, ...loadLayout(files, layout) };
}

/** A line of JSON for each frame, until the script or the game ends. The autopilot's keys add to the script's. */
export function* flyScript(match: Match<unknown, CometsSnapshot>, script: Iterable<Command>, autopilot = false) {
  const pilot = autopilot ? createAutopilot() : null;
  if (pilot) match.noteAid('autopilot');
  for (const keys of script) {
    if (!match.play(keys | (pilot?.(match.store.getState().snapshot) ?? 0))) return;
    const { snapshot, steps, outcome } = match.store.getState();
    yield scriptLine(snapshot, steps, outcome);
  }
}
