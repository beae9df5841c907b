import { type MenuEntry, useLauncher } from '../../../kit/ui/game-screens.js';
import { useSession } from '../../../kit/ui/session.js';
import { useAnswer } from '../../../kit/ui/use-answer.js';
import { useApp } from '../app-context.js';
import { isDone, streakOf } from './dailies.js';
import { type Item, numbered } from './item.js';
import { MenuPage } from './menu-page.js';
import { useLaunch } from './use-entries.js';

/** Every game's daily entries, with whether each is done, and the player's streak. */
function useDailies() {
  const { games, venue } = useApp();
  const launcher = useLauncher();
  const played = useAnswer(() => venue.storage.dailies(venue.player), []) ?? [];
  function doneOf(entry: MenuEntry): boolean | undefined {
    const chosen = entry.choose(launcher);
    return 'game' in chosen ? isDone(chosen, played) : undefined;
  }
  const dailies = games.flatMap((game) =>
    game.entries.filter(({ shelf }) => shelf === 'daily').map((entry) => ({ game, entry, done: doneOf(entry) })),
  );
  return { dailies, streak: streakOf(played, venue.clock.date()) };
}

function TodayPage() {
  const launch = useLaunch();
  const items = useDailies().dailies.map(
    ({ game, entry, done }): Item => ({
      id: `${game.id}/${entry.label}`,
      heading: `${game.title.toUpperCase()} · today`,
      label: entry.label,
      about: entry.about,
      note: done ? '✓ done' : undefined,
      game,
      choose: () => launch(entry),
    }),
  );
  return <MenuPage items={numbered(items)} back="back" />;
}

/** The menu's row for today's challenges, if any game has one. */
export function useTodayItem(): Item[] {
  const { navigator } = useSession();
  const { dailies, streak } = useDailies();
  if (dailies.length === 0) return [];
  const challenges = dailies.filter(({ done }) => done !== undefined);
  const done = challenges.filter((daily) => daily.done).length;
  const note = [done > 0 && `✓ ${done}/${challenges.length}`, streak > 0 && `${streak}-day streak`];
  return [
    {
      id: 'today',
      heading: '',
      label: 'Today',
      about: "Today's games, the same for everyone.",
      note: note.filter(Boolean).join('  '),
      choose: () => navigator.open(<TodayPage />),
    },
  ];
}
