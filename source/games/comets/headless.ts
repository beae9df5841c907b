import type { Files } from '../../core/files.js';
import { type Command, type Game, PASS } from '../../core/game.js';
import type { MatchView } from '../../core/match.js';
import { botSource, type Runner, type Source } from '../../core/runner.js';
import { Seating } from '../../core/seating.js';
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

/** The best built-in pilot of a match's mode. */
export function autopilotOf({ game, setup, seed }: MatchView): Source {
  return botSource(game.sharing?.bot('hard', setup, seed) ?? { choose: createAutopilot() });
}

/** A line of JSON for each frame, until the script or the game ends. The autopilot's keys add to the script's. */
export function* flyScript(runner: Runner<unknown, CometsSnapshot>, script: Iterable<Command>, autopilot = false) {
  const { match } = runner;
  const pilot = autopilot ? autopilotOf(match) : null;
  if (pilot) match.noteAid('autopilot');
  const seating = new Seating(runner);
  seating.join(null);
  seating.fill();
  let held = PASS;
  runner.setSource(0, () => held | Number(pilot?.(match, 0) ?? PASS));
  for (held of script) {
    if (!runner.step()) return;
    const { snapshot, steps, outcome } = match.store.getState();
    yield scriptLine(snapshot, steps, outcome);
  }
}
