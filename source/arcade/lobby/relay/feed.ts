import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import { makeBase64 } from '../../../kit/rules/data/base64.js';
import type { MatchView } from '../../../kit/rules/match.js';
import type { MatchMessage } from '../schemas.js';

/** Steps that do not fill a batch, as when the game is paused, are sent within this time. */
const LINGER_MS = 500;

/** Sending costs far more than stepping, so a client is sent several steps at a time. */
export interface Batching {
  /** Asked at each step. */
  steps(): number;
  readonly clock: Clock;
}

/** Sends a match to another server or a client: its log so far, and then its commands as they are played. */
export function feed(id: string, match: MatchView, send: (message: MatchMessage) => void, batching?: Batching): Cancel {
  const { game, seed, setup, store } = match;
  let sent = store.getState();
  let cancelLinger: Cancel | null = null;

  function start(): void {
    const { aids, players } = sent;
    const log = makeBase64(match.log);
    send({ type: 'match', match: id, game: game.id, rules: game.rules, seed, setup, aids, players, log });
  }

  function flush(): void {
    const before = sent;
    sent = store.getState();
    const { steps, aids, players } = sent;
    if (steps < before.steps) start();
    if (aids.length !== before.aids.length || players !== before.players)
      send({ type: 'notes', match: id, aids, players });
    if (steps > before.steps)
      send({ type: 'steps', match: id, from: before.steps, log: makeBase64(match.logFrom(before.steps)) });
  }

  /** While the game goes on, batches fill by themselves, and a short one would only be one more to send. */
  function linger(clock: Clock): void {
    const seen = store.getState().steps;
    cancelLinger ??= clock.after(LINGER_MS / 2, () => {
      cancelLinger = null;
      if (store.getState().steps === seen) flush();
      else linger(clock);
    });
  }

  start();
  const unsubscribe = store.subscribe(() => {
    const { steps, outcome } = store.getState();
    const waiting = steps - sent.steps;
    if (batching && !outcome && waiting > 0 && waiting < batching.steps()) linger(batching.clock);
    else flush();
  });
  return () => {
    unsubscribe();
    cancelLinger?.();
  };
}
