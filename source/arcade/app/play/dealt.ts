import { allRules, type Catalogue } from '../../../kit/game/catalogue.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { findRules, type Replay } from '../../../kit/rules/replay/replay.js';
import { pickSeed } from '../../../kit/rules/seed.js';
import type { Work } from '../../../kit/rules/work.js';
import type { Start } from '../../../kit/ui/game-screens.js';

/** The same start, with any slow deal done. */
export function* dealtStart<Given extends Start>(start: Given, random: () => number): Work<Given> {
  if (!start.game.deal) return start;
  const seed = start.seed ?? pickSeed(random);
  return { ...start, seed, setup: yield* start.game.deal(seed, start.setup) };
}

/** The same replay, with any slow deal done. One that is at fault is left for whoever plays it to refuse. */
export function* dealtReplay(replay: Replay, games: Catalogue): Work<Replay> {
  try {
    const game = findRules(replay, allRules(games));
    return game.deal ? { ...replay, setup: yield* game.deal(replay.seed, game.parseSetup(replay.setup)) } : replay;
  } catch (thrown) {
    if (thrown instanceof Refusal) return replay;
    throw thrown;
  }
}
