import { DAY_MS, dayAt } from '../../../kit/rules/seed.js';
import { useAnswer } from '../../../kit/ui/hooks/use-answer.js';
import { useDate } from '../../../kit/ui/hooks/use-date.js';
import { useSession } from '../../../kit/ui/session.js';
import { useApp } from '../app-context.js';
import type { Item } from '../menu/item.js';
import { resultOf, streakOf } from './results.js';
import { TodayCard } from './today-card.js';
import { useChallenges } from './use-challenges.js';

/** The menu's row for today's challenges, if any game has one. */
export function useTodayItem(): Item[] {
  const { navigator } = useSession();
  const { storage, player } = useApp().venue;
  const now = useDate(DAY_MS);
  const challenges = useChallenges(dayAt(now));
  const modes = useAnswer(() => storage.dailies(player), []) ?? [];
  if (challenges.length === 0) return [];
  const [done, streak] = [challenges.filter(({ start }) => resultOf(start, modes)).length, streakOf(modes, now)];
  const note = [done > 0 && `✓ ${done}/${challenges.length}`, streak > 0 && `${streak}-day streak`];
  return [
    {
      id: 'today',
      heading: '',
      label: 'Today',
      about: "Today's games, the same for everyone.",
      note: note.filter(Boolean).join('  '),
      choose: () => navigator.open(<TodayCard />),
    },
  ];
}
