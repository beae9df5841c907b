import { dayAt } from '../../../kit/rules/seed.js';
import { useAnswer } from '../../../kit/ui/hooks/use-answer.js';
import type { Dailies, Save } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { type Format, firstAttemptAt, isPractice, resultOf } from './results.js';
import { type Challenge, useChallenges } from './use-challenges.js';

/** What has become of the player's first attempt at a challenge. */
type FirstAttempt =
  | { readonly is: 'to come' | 'given up' }
  | { readonly is: 'unfinished'; readonly save: Save }
  | { readonly is: 'done'; readonly score: number; readonly isRanked: boolean };

export interface Row extends Challenge {
  readonly attempt: FirstAttempt;
  readonly format: Format;
}

interface Card {
  readonly rows: readonly Row[];
  readonly modes: readonly Dailies[];
  readonly storage: 'asked' | 'answered' | 'away';
}

/** A day's challenges and the player's record, which is read again whenever `now` changes. */
export function useCard(day: string, now: number): Card {
  const { storage, player } = useApp().venue;
  const todays = useChallenges(dayAt(now));
  const record = useAnswer(async () => {
    // An attempt that was given up leaves only an aid. Asking for that may deal the game, so past days are not asked about.
    const begun = todays.map(async ({ start: { game, setup, seed = '' } }) => {
      const aids = await storage.aidsOf(player, { id: '', game: game.id, rules: game.rules, seed, setup });
      return aids.includes('practice') ? `${game.id} ${seed}` : '';
    });
    const [modes, saves, used] = await Promise.all([
      storage.dailies(player),
      storage.saves(player),
      Promise.all(begun),
    ]);
    return { modes, saves, used, isAway: (await storage.health()).trouble !== null };
  }, [now]);
  const { modes = [], saves = [], used = [] } = record ?? {};

  function attemptAt({ start }: Challenge): FirstAttempt {
    const [result, save] = [resultOf(start, modes), firstAttemptAt(start, saves)];
    if (result && !isPractice(result))
      return { is: 'done', score: result.best.value, isRanked: result.aids.length === 0 };
    if (save && !result) return { is: 'unfinished', save };
    return { is: result || used.includes(`${start.game.id} ${start.seed}`) ? 'given up' : 'to come' };
  }
  const rows = useChallenges(day).map((challenge) => ({
    ...challenge,
    attempt: attemptAt(challenge),
    format: challenge.entry.formatScore ?? challenge.start.game.ranking.format,
  }));
  return { rows, modes, storage: !record ? 'asked' : record.isAway ? 'away' : 'answered' };
}
