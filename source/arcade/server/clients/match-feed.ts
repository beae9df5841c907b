import type { Cancel } from '../../../kit/rules/clock.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { feed } from '../../lobby/relay/feed.js';
import type { ToClient } from '../../protocol/to-client.js';

/** Sends a client a match under a name: as commands, or as states where its seed must stay secret. */
export function feedClient(name: string, match: MatchView, send: (message: ToClient) => void): Cancel {
  const { game, setup, store } = match;
  if (!game.sharing || game.pace.by === 'tick') return feed(name, match, send);
  const seats = Array.from({ length: game.seats }, (_, seat) => seat);
  const show = () => {
    const state = store.getState();
    const seed = state.outcome ? match.seed : '';
    const awaited = seats.filter((seat) => match.awaits(seat));
    send({ type: 'position', match: name, game: game.id, rules: game.rules, setup, seed, awaited, ...state });
  };
  show();
  return store.subscribe(show);
}
