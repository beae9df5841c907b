import { useState } from 'react';
import { messageOf, Refusal } from '../../../kit/rules/refusal.js';
import { type MenuEntry, useLauncher } from '../../../kit/ui/game-screens.js';
import { useAnswer } from '../../../kit/ui/hooks/use-answer.js';
import { useSession } from '../../../kit/ui/session.js';
import type { LoadedGame } from '../load-games.js';
import type { Item } from './item.js';

export function modeEntriesOf({ entries }: LoadedGame): MenuEntry[] {
  return entries.filter(({ shelf }) => shelf !== 'daily');
}

/** Starts an entry's game or opens its screen. A refusal, such as a bad file's, is shown to the player. */
export function useLaunch(): (entry: MenuEntry) => void {
  const { navigator, notify } = useSession();
  const launcher = useLauncher();
  return (entry) => {
    const { pages } = navigator;
    const before = pages.getState();
    try {
      const Chosen = entry.choose(launcher);
      // The player may have pressed again, or gone elsewhere, while storage was answering.
      if (Chosen instanceof Promise) void Chosen.then((start) => pages.getState() === before && launcher.play(start));
      else if ('game' in Chosen) launcher.play(Chosen);
      else navigator.open(<Chosen />);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(messageOf(error));
    }
  };
}

/** A row for each label among a game's entries. Left and Right turn through the entries that share one. */
export function useEntryItems(game: LoadedGame, entries: readonly MenuEntry[]): Item[] {
  const [launcher, launch] = [useLauncher(), useLaunch()];
  const notes = useAnswer(() => Promise.all(entries.map((entry) => entry.note?.(launcher))), []);
  const [turns, setTurns] = useState<Readonly<Record<string, number>>>({});

  return [...new Set(entries.map(({ label }) => label))].flatMap((label) => {
    const variants = entries.filter((entry) => entry.label === label);
    const turned = turns[label] ?? 0;
    const entry = variants.at(turned % variants.length);
    if (!entry) return [];
    const note = notes?.[entries.indexOf(entry)];
    const turn = (by: number) => setTurns({ ...turns, [label]: turned + by });
    return {
      id: label,
      heading: entry.shelf === 'together' ? 'For two or more' : `${game.title.toUpperCase()}\n${game.about}`,
      label,
      about: entry.about,
      game,
      choose: () => launch(entry),
      ...(variants.length > 1 ? { others: { are: 'change', now: note ?? entry.variant, turn } } : { note }),
    };
  });
}
