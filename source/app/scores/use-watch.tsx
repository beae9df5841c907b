import type { Entry } from '../../storage/storage.js';
import { useSession } from '../../ui/session.js';
import { useApp } from '../app-context.js';
import { ReplayScreen } from '../replay/replay-screen.js';
import { nameOf, resultOf } from './wording.js';

/** The way to open a stored replay. */
export function useReplay(): (id: string, title: string) => void {
  const { storage } = useApp().venue;
  const { navigator, notify } = useSession();
  return async (id, title) => {
    const askedFrom = navigator.pages.getState();
    const replay = await storage.replay(id);
    // The player has left meanwhile, or pressed the key twice.
    if (navigator.pages.getState() !== askedFrom) return;
    if (replay) navigator.open(<ReplayScreen replay={replay} title={title} />);
    else notify('That replay cannot be read just now.');
  };
}

/** The way to open an entry's replay. */
export function useWatch(): (entry: Entry) => void {
  const { player } = useApp().venue;
  const play = useReplay();
  return (entry) => play(entry.id, entry.player === player ? resultOf(entry) : `${nameOf(entry)} · ${resultOf(entry)}`);
}
