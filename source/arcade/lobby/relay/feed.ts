import { makeBase64 } from '../../../kit/rules/base64.js';
import type { Cancel } from '../../../kit/rules/clock.js';
import type { MatchView } from '../../../kit/rules/match.js';
import type { MatchMessage } from '../schemas.js';

/** Sends a match to another server or a client: its log so far, and then each command. A picture would cost ten times as much. */
export function feed(id: string, match: MatchView, send: (message: MatchMessage) => void): Cancel {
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
      log: makeBase64(match.log),
    });
  };
  start();
  return store.subscribe(() => {
    const before = sent;
    sent = store.getState();
    const { steps, aids, players } = sent;
    if (steps < before.steps) return start();
    if (aids.length !== before.aids.length || players !== before.players) {
      send({ type: 'notes', match: id, aids, players });
    }
    if (steps > before.steps)
      send({ type: 'steps', match: id, from: before.steps, log: makeBase64(match.logFrom(before.steps)) });
  });
}
