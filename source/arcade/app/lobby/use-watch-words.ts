import { useSetting } from '../../../kit/ui/session.js';
import { useApp } from '../app-context.js';

/** The command by which a friend watches this player, if anyone can. */
export function useWatchWords(): string[] | null {
  const { lobby } = useApp().venue;
  return useSetting('watchable') && lobby ? ['watch', lobby.id] : null;
}
