import type { Clock } from '../../../kit/rules/clock.js';
import type { Rules } from '../../../kit/rules/rules.js';
import type { Lobby } from '../../lobby/lobby.js';
import { Federation } from '../../lobby/relay/federation.js';
import type { Log } from '../../server/monitor/log.js';
import { RedisRelay } from '../../server/relay/redis-relay.js';
import type { RelayUrl } from '../../server/relay/relay-url.js';

/** Loaded only for `--relay`. It returns at once: a server opens, and plays, whether or not the relay is there. */
export function joinRelay(url: RelayUrl, lobby: Lobby, games: readonly Rules[], clock: Clock, log: Log): Federation {
  return new Federation(lobby, new RedisRelay(url, clock), { games, clock, log });
}
