import type { Entry } from '../../storage/storage.js';
import { useSession } from '../../ui/session.js';
import { useApp } from '../app-context.js';
import { ReplayScreen } from '../replay/replay-screen.js';
import { nameOf, resultOf } from './wording.js';

/** The way to open an entry's replay. */
export function useWatch(): (entry: Entry) => void {
  const { storage, player } = useApp().venue;
  const { navigator, notify } = useSession();
  return async (entry) => {
    const askedFrom = navigator.pages.getState();
    const replay = await storage.replay(entry.id);
    // The player has left meanwhile, or pressed the key twice.
    if (navigator.pages.getState() !== askedFrom) return;
    const title = entry.player === player ? resultOf(entry) : `${nameOf(entry)} · ${resultOf(entry)}`;
    if (replay) navigator.open(<ReplayScreen replay={replay} title={title} />);
    else notify('That replay cannot be read just now.');
  };
}
