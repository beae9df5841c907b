import type { Replay } from '../../../kit/rules/replay/replay.js';
import { useSession } from '../../../kit/ui/session.js';
import type { Entry } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { ReplayScreen } from '../replay/replay-screen.js';
import { nameOf, resultOf } from './wording.js';

/** The way to fetch a stored replay and do something with it. */
export function useStoredReplay(): (id: string, then: (replay: Replay) => void) => void {
  const { storage } = useApp().venue;
  const { navigator, notify } = useSession();
  return async (id, then) => {
    const askedFrom = navigator.pages.getState();
    const replay = await storage.replay(id);
    // The player has left meanwhile, or pressed the key twice.
    if (navigator.pages.getState() !== askedFrom) return;
    if (replay === null || typeof replay === 'string') notify(replay ?? 'That replay cannot be read just now.');
    else then(replay);
  };
}

/** The way to open a stored replay. */
export function useReplay(): (id: string, title: string) => void {
  const { navigator } = useSession();
  const withReplay = useStoredReplay();
  return (id, title) =>
    withReplay(id, (replay) => navigator.open(<ReplayScreen replay={replay} title={title} id={id} />));
}

/** The way to open an entry's replay. */
export function useWatch(): (entry: Entry) => void {
  const { player } = useApp().venue;
  const play = useReplay();
  return (entry) => play(entry.id, entry.player === player ? resultOf(entry) : `${nameOf(entry)} · ${resultOf(entry)}`);
}
