import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { ticksPerSecond } from '../../../kit/rules/rules.js';
import { feed } from '../../lobby/relay/feed.js';
import { OWN_ROOM, type ToClient } from '../../protocol/to-client.js';

/** Batches of steps a second. A player's guesses are as old as the last batch, but a watcher only sees a little late. */
const BATCHES = { playing: 30, watching: 6 };

/** Sends a client a match under a name: as commands, or as states where its seed must stay secret. */
export function feedClient(name: string, match: MatchView, send: (message: ToClient) => void, clock: Clock): Cancel {
  const { game, setup, store } = match;
  if (!game.sharing || game.pace.by === 'tick') {
    const steps = Math.floor(ticksPerSecond(game) / BATCHES[name === OWN_ROOM ? 'playing' : 'watching']);
    return feed(name, match, send, { steps, clock });
  }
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
