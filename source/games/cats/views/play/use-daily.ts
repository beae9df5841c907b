import { useEffect, useState } from 'react';
import { useLauncher } from '../../../../kit/ui/game-screens.js';
import { useSession } from '../../../../kit/ui/session.js';
import { useAnswer } from '../../../../kit/ui/use-answer.js';
import { puzzle } from '../../engine/modes.js';
import { habitInWords, MINUTE_MS } from '../../engine/puzzle/course/daily.js';

/** The time, which is looked at again on each minute while it is `wanted`. */
export function useMinute(wanted: boolean): number {
  const { clock } = useSession();
  const [minutes, setMinutes] = useState(0);
  useEffect(
    () => (wanted ? clock.after(MINUTE_MS - (clock.date() % MINUTE_MS), () => setMinutes(minutes + 1)) : undefined),
    [clock, wanted, minutes],
  );
  return clock.date();
}

/** Once a daily puzzle is `won`, the streak and the time to the next. The streak is asked for again when it is `stored`. */
export function useHabit(won: boolean, stored: unknown): string[] {
  const launcher = useLauncher();
  const dailies = useAnswer(async () => (won ? launcher.dailies(puzzle) : undefined), [launcher, won, stored]);
  const now = useMinute(won);
  return won ? habitInWords(dailies?.streak ?? 0, now) : [];
}
