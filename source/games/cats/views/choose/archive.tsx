import { dayAt } from '../../../../kit/rules/seed.js';
import { useLauncher } from '../../../../kit/ui/game-screens.js';
import { useAnswer } from '../../../../kit/ui/use-answer.js';
import { puzzle } from '../../engine/modes.js';
import { DAILIES, DAILY_NAMES, habitInWords, latestDays, seedOfDaily } from '../../engine/puzzle/course/daily.js';
import { dailyOf } from '../../engine/puzzle/result.js';
import { dailyStart } from '../../starts.js';
import { useMinute } from '../play/use-daily.js';
import { PuzzleList } from './puzzle-list.js';

const DAYS = 366;

/** The daily puzzles of the past year, today's first. */
export function Archive() {
  const launcher = useLauncher();
  const now = useMinute(true);
  const { streak = 0, scores } = useAnswer(() => launcher.dailies(puzzle), [launcher]) ?? {};
  const [streakLine = '', countdown] = habitInWords(streak, now);
  const rows = latestDays(now, DAYS).map((day) => ({
    label: day === dayAt(now) ? 'Today' : day,
    about: day === dayAt(now) ? countdown : 'A past day earns its stars, but not the streak.',
    tiles: DAILIES.map((daily) => ({
      name: daily,
      score: scores?.get(seedOfDaily(day, daily)),
      start: () => dailyStart(day, daily),
    })),
  }));
  return (
    <PuzzleList
      title="Daily puzzles"
      status={streakLine}
      rows={rows}
      first={[0, 0]}
      nameOf={({ seed = '', setup }) => DAILY_NAMES[dailyOf(seed, setup)?.daily ?? 'medium']}
    />
  );
}
