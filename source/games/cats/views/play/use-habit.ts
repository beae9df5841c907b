import { MINUTE_MS } from '../../../../kit/rules/seed.js';
import { habitInWords } from '../../../../kit/rules/text/habit.js';
import { useLauncher } from '../../../../kit/ui/game-screens.js';
import { useAnswer } from '../../../../kit/ui/hooks/use-answer.js';
import { useDate } from '../../../../kit/ui/hooks/use-date.js';
import { puzzle } from '../../engine/modes.js';

/** Once a daily puzzle is `won`, the streak and the time to the next. The streak is asked for again when it is `stored`. */
export function useHabit(won: boolean, stored: unknown): string[] {
  const launcher = useLauncher();
  const dailies = useAnswer(async () => (won ? launcher.dailies(puzzle) : undefined), [launcher, won, stored]);
  const now = useDate(MINUTE_MS, won);
  return won ? habitInWords(dailies?.streak ?? 0, now) : [];
}
