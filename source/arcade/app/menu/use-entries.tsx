import { messageOf, Refusal } from '../../../kit/rules/refusal.js';
import { type MenuEntry, type Shelf, useLauncher } from '../../../kit/ui/game-screens.js';
import { useSession } from '../../../kit/ui/session.js';
import { useAnswer } from '../../../kit/ui/use-answer.js';
import type { LoadedGame } from '../app-context.js';
import { useApp } from '../app-context.js';
import { isDone, streakOf } from './dailies.js';
import type { Item } from './item.js';

export interface EntryItem extends Item {
  readonly cabinet: LoadedGame;
  readonly shelf: Shelf;
  /** Only of a challenge of today's. */
  readonly done?: boolean;
}

/** Every game's entries, with their notes once these are known, and the player's streak of daily challenges. */
export function useEntries(): { readonly entries: readonly EntryItem[]; readonly streak: number } {
  const { games: cabinets, venue } = useApp();
  const { navigator, notify } = useSession();
  const launcher = useLauncher();
  const all = cabinets.flatMap((cabinet) => cabinet.entries.map((entry) => ({ cabinet, entry })));
  const [played = [], ...notes] =
    useAnswer(
      () =>
        Promise.all([venue.storage.dailies(venue.player), ...all.map(({ entry }) => entry.note?.(launcher))] as const),
      [],
    ) ?? [];

  function launch(entry: MenuEntry): void {
    try {
      const Chosen = entry.choose(launcher);
      if ('game' in Chosen) launcher.play(Chosen);
      else navigator.open(<Chosen />);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(messageOf(error));
    }
  }

  const entries = all.map(({ cabinet, entry }, index): EntryItem => {
    const { label, about, shelf = 'more' } = entry;
    const today = shelf === 'daily' ? entry.choose(launcher) : null;
    const done = today && 'game' in today ? isDone(today, played) : undefined;
    return {
      id: `${cabinet.id}/${shelf}/${label}`,
      heading: `${cabinet.title.toUpperCase()}\n${cabinet.about}`,
      label,
      about,
      note: notes[index] ?? (done ? '✓ done' : undefined),
      cabinet,
      shelf,
      done,
      choose: () => launch(entry),
    };
  });
  return { entries, streak: streakOf(played, venue.clock.date()) };
}
