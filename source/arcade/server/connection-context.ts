import type { Clock } from '../../kit/rules/clock.js';
import type { TokenBucket } from '../lobby/token-bucket.js';
import type { VisitEnding } from './endings.js';
import type { Limits } from './limits.js';
import type { ThreadShare } from './load/thread-share.js';
import type { Log } from './monitor/log.js';
import type { Stats } from './monitor/stats.js';
import type { Serve, Visitor } from './visit/visit.js';

/** The rules and services that an admitted connection is handed, whatever its transport. */
export interface ConnectionContext {
  readonly limits: Limits;
  /** The client's address, as the limits count it. */
  readonly network: string;
  /** Asked once an identity is proved. If it fails or is slow the player is let in: play outlasts the database. */
  readonly isBanned: (fingerprint: string) => Promise<boolean>;
  readonly serve: Serve;
  readonly log: Log;
  readonly clock: Clock;
  readonly stats: Stats;
  /** This connection's own, for all its visits: time on the thread, and bytes of line output. */
  readonly share: ThreadShare;
  readonly output: TokenBucket;
  /** Until this, the connection counts against the limit on handshakes. */
  noteLogin(visitor: Visitor): void;
  /** The client is gone, though its visits may still be saving. */
  noteEnd(ending: VisitEnding): void;
}
