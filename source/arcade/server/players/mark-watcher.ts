import type { Cancel } from '../../../kit/rules/clock.js';
import type { MatchView } from '../../../kit/rules/match.js';
import type { LocalLobbySession } from '../../lobby/local-session.js';
import type { PlayerId, Storage } from '../../storage/storage.js';

interface Watcher {
  readonly player: PlayerId;
  readonly storage: Storage;
  readonly lobbySession: LocalLobbySession;
}

/** Where a mode has an answer, another player's moves or hints give it away live, just as their replay does. */
export function markWatcher({ player, storage, lobbySession }: Watcher, match: MatchView, id: string): Cancel {
  const { game, seed, setup, store } = match;
  if (!game.answer) return () => {};
  const attempt = { id, game: game.id, rules: game.rules, seed, setup };
  const look = () => {
    const { steps, aids } = store.getState();
    if (steps === 0 && !aids.includes('coach')) return;
    unsubscribe();
    if (!lobbySession.isOwn(id)) void storage.noteAid(player, attempt, 'retry');
  };
  const unsubscribe = store.subscribe(look);
  look();
  return unsubscribe;
}
