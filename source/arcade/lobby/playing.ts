import type { Clock } from '../../kit/rules/clock.js';
import type { MatchView } from '../../kit/rules/match.js';
import { dayAt, dayOfSeed } from '../../kit/rules/seed.js';
import { grouped } from '../../kit/rules/text/wording.js';
import type { Playing } from './crowd.js';

/** Whether watching a game would give away today's answer. */
export function isSpoiler({ game, seed }: Pick<MatchView, 'game' | 'seed'>, clock: Clock): boolean {
  return game.answer !== undefined && dayOfSeed(seed) === dayAt(clock.date());
}

/** What the lobby shows of how a match stands. The score is null where the game has none to show. */
export interface Progress {
  readonly score: number | null;
  readonly steps: number;
}

export function progressOf({ game, store }: MatchView): Progress {
  const { snapshot, steps } = store.getState();
  return { score: (game.sharing ? undefined : game.scoreSoFar?.(snapshot)) ?? null, steps };
}

export function playingOf(
  id: string,
  { game, setup }: Pick<MatchView, 'game' | 'setup'>,
  { score, steps }: Progress,
  inPublicRoom = false,
): Playing {
  const turn = game.pace.by === 'turn' && !game.sharing ? `turn ${steps + 1}` : '';
  return {
    id,
    title: game.title,
    tableName: game.ranking.name?.(setup) ?? game.ranking.table(setup),
    score: score === null ? turn : grouped(score),
    inPublicRoom,
  };
}
