import { basename, resolve } from 'node:path';
import { allRules, canBeRaced, modeName } from '../../../kit/game/catalogue.js';
import type { Game } from '../../../kit/game/game.js';
import { systemClock } from '../../../kit/rules/clock.js';
import type { Folder } from '../../../kit/rules/files.js';
import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { playThrough } from '../../../kit/rules/replay/play-through.js';
import { checkEnding, findRules, matchAtStart } from '../../../kit/rules/replay/replay.js';
import { MAX_REPLAY_BYTES, parseReplay } from '../../../kit/rules/replay/replay-file.js';
import { printable } from '../../../kit/rules/text/printable.js';
import type { Start } from '../../../kit/ui/game-screens.js';
import type { Host } from '../host.js';
import { progressLine } from '../progress-line.js';

/** In the units of `Rules.work`: a few seconds of checking, and a field light enough to be run twice at once. */
const MAX_WORK = 2e9;
const MAX_NAME_LENGTH = 16;

/** The race against a replay file, which is played through first so that a bad one is refused before the start. */
export async function raceOf(own: Game, folder: Folder, path: string, { stderr, catalogue }: Host): Promise<Start> {
  const file = folder.read(path, MAX_REPLAY_BYTES);
  const line = progressLine('Checking the ghost', stderr, systemClock);
  try {
    const replay = parseReplay(file);
    const game = findRules(replay, allRules(catalogue));
    if (!allRules([own]).includes(game) || !canBeRaced(catalogue, game))
      throw new Refusal(`the replay is of ${game.title}; only a solo run of ${own.title} can be raced`);
    if (replay.steps === 0) throw new Refusal('the replay ends before its first step, so there is nothing to race');
    const match = matchAtStart(replay, [game]);
    await playThrough(match, replay, { mostWork: MAX_WORK, progressed: line.show });
    checkEnding(match, replay);
    const name = printable(replay.players?.[0]?.name ?? basename(path).replace(/(?<=.)\.\w+$/, ''), MAX_NAME_LENGTH);
    return { game, setup: match.setup, seed: match.seed, ghost: { replay, name, origin: { file: resolve(path) } } };
  } catch (thrown) {
    throw thrown instanceof Refusal ? new Refusal(`${printable(path)}: ${thrown.message}`) : thrown;
  } finally {
    line.wipe();
  }
}

/** A replay brings its own game. `--mode` and `--seed` may say the same again, and nothing else. */
export function checkAgrees(
  { game, seed = '' }: Start,
  flags: { readonly mode?: string; readonly seed?: string },
): void {
  if (flags.mode !== undefined && flags.mode !== modeName(game))
    throw new WrongUsage(`the ghost's run is of ${game.title}, so it cannot be raced with --mode ${flags.mode}`);
  if (flags.seed !== undefined && flags.seed !== seed)
    throw new WrongUsage(`the ghost's run has the seed "${printable(seed, 64)}", so it takes no other --seed`);
}
