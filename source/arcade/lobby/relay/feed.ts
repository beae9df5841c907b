import type { Cancel } from '../../../kit/rules/clock.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { makeLog, type RelayMessage } from './messages.js';

/** Sends a match to another server: its log so far, and then each command. A picture would cost ten times as much. */
export function feed(id: string, match: MatchView, send: (message: RelayMessage) => void): Cancel {
  const { game, seed, setup, store } = match;
  let sent = store.getState();
  const start = () => {
    const { aids, players } = sent;
    send({
      type: 'match',
      match: id,
      game: game.id,
      rules: game.rules,
      seed,
      setup,
      aids,
      players,
      log: makeLog(match.log),
    });
  };
  start();
  return store.subscribe(() => {
    const before = sent;
    sent = store.getState();
    const { steps, aids, players } = sent;
    if (steps < before.steps) return start();
    if (aids.length + players.length !== before.aids.length + before.players.length) {
      send({ type: 'notes', match: id, aids, players });
    }
    if (steps > before.steps)
      send({ type: 'steps', match: id, from: before.steps, log: makeLog(match.logFrom(before.steps)) });
  });
}
