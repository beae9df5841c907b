import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { ticksPerSecond } from '../../../kit/rules/rules.js';
import { feed } from '../../lobby/relay/feed.js';
import { OWN_ROOM, type ToClient } from '../../protocol/to-client.js';

/**
 * Batches of steps a second. A player's guesses are as old as the last batch, but a watcher only sees a little late.
 * Sending them is half of a full server's work, so a busy one sends fewer, as it sends fewer frames to terminals.
 */
const BATCHES = { playing: 30, playingWhenBusy: 15, watching: 6 };

/** Sends a client a match under a name: as commands, or as states where its seed must stay secret. */
export function feedClient(name: string, match: MatchView, send: (message: ToClient) => void, clock: Clock): Cancel {
  const { game, setup, store } = match;
  if (!game.sharing || game.pace.by === 'tick') {
    const kind = () => (name !== OWN_ROOM ? 'watching' : clock.slackMs ? 'playingWhenBusy' : 'playing');
    const steps = () => Math.floor(ticksPerSecond(game) / BATCHES[kind()]);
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
