import type { Clock } from '../core/clock.js';
import type { Limits } from './limits.js';
import type { ThreadShare } from './load/thread-share.js';
import type { TokenBucket } from './load/token-bucket.js';
import type { Log } from './monitor/log.js';
import type { Stats } from './monitor/stats.js';
import type { AuthorizedKeys } from './ssh/keys/authorized-keys.js';
import type { Serve } from './visit/visit.js';

/** The rules and services that a server hands to each of its connections. */
export interface ConnectionContext {
  readonly limits: Limits;
  /** Makes the arcade private: only these keys get in, and no guests. */
  readonly authorizedKeys?: AuthorizedKeys;
  /** Asked once a signature is verified. If it fails or is slow the player is let in: play outlasts the database. */
  readonly isBanned: (fingerprint: string) => Promise<boolean>;
  readonly serve: Serve;
  readonly log: Log;
  readonly clock: Clock;
  readonly stats: Stats;
  /** This connection's own, for all its sessions: time on the thread, and bytes of line output. */
  readonly share: ThreadShare;
  readonly output: TokenBucket;
}
