import type { ConnectionContext } from './connection-context.js';
import type { VisitEnding } from './endings.js';
import { type Limits, limitsWith } from './limits.js';
import { OverdraftQueue, ThreadShare } from './load/thread-share.js';
import { TokenBucket } from './load/token-bucket.js';
import type { Log } from './monitor/log.js';
import { Stats } from './monitor/stats.js';
import { networkOf } from './network.js';
import { playerOf } from './visit/visit.js';

export interface AdmissionOptions extends Pick<ConnectionContext, 'isBanned' | 'serve' | 'log' | 'clock'> {
  readonly limits?: Partial<Limits>;
  /** What the measured load allows each player. */
  framesPerSecond?(): number;
}

/** Fewer than this cannot be what keeps the thread busy, so the load is no reason to turn away one more. */
const MIN_TO_FILL = 10;

/** As long as a room keeps a seat. Whoever has dropped may come back so soon, however busy the arcade is. */
const RETURN_MS = 30_000;

/** A client's connection, over any transport. */
export interface Admitted {
  /** Settles when its socket has closed and its last visit has returned. */
  readonly over: Promise<void>;
  /** Stops its visits, and closes when they have had their say. */
  leave(ending: VisitEnding): void;
}

/** Decides who gets a place, and sees everyone out. All transports share one, so the limits hold across them. */
export class Admission {
  readonly limits: Limits;
  readonly stats = new Stats();
  readonly queue: OverdraftQueue;
  readonly log: Log;
  readonly clock: ConnectionContext['clock'];
  private readonly present = new Set<Admitted>();
  private readonly perNetwork = new Map<string, number>();
  /** When a connection from each network last ended, oldest first. Each is good for one return. */
  private readonly leftAt = new Map<string, number>();
  private closing: Promise<void> | undefined;

  constructor(private readonly options: AdmissionOptions) {
    this.limits = limitsWith(options.limits);
    this.log = options.log;
    this.clock = options.clock;
    this.queue = new OverdraftQueue(options.clock);
  }

  /** Calls `open` if there is a place. If not, answers with the reason, which the transport tells the client. */
  admit(address: string | undefined, open: (context: ConnectionContext) => Admitted): VisitEnding | null {
    const network = networkOf(address ?? 'unknown');
    const ending = this.objectionTo(network);
    if (ending) {
      this.stats.countEnding(ending);
      this.log('turned-away', { address, ending });
    } else void this.hold(network, address, open);
    return ending;
  }

  /** Stops admitting, stops every visit, and resolves when all have returned or their grace is over. */
  close(): Promise<void> {
    this.closing ??= this.shutDown();
    return this.closing;
  }

  private objectionTo(network: string): VisitEnding | null {
    const { stats, limits } = this;
    if (!stats.accepting) return 'shutdown';
    if ((this.perNetwork.get(network) ?? 0) >= limits.connectionsPerAddress) return 'crowded';
    if (stats.connections >= limits.connections || (this.isOverloaded && !this.takeReturn(network))) return 'full';
    return stats.handshakes >= limits.handshakes ? 'queue' : null;
  }

  private get isOverloaded(): boolean {
    const allowed = this.options.framesPerSecond?.() ?? Number.POSITIVE_INFINITY;
    return this.stats.visits >= MIN_TO_FILL && allowed < this.limits.fullBelow;
  }

  private takeReturn(network: string): boolean {
    this.forgetDepartures();
    return this.leftAt.delete(network);
  }

  private noteDeparture(network: string): void {
    this.forgetDepartures();
    this.leftAt.delete(network);
    this.leftAt.set(network, this.clock.now());
  }

  private forgetDepartures(): void {
    for (const [network, at] of this.leftAt) {
      if (this.clock.now() - at < RETURN_MS) return;
      this.leftAt.delete(network);
    }
  }

  private async hold(network: string, address: string | undefined, open: (context: ConnectionContext) => Admitted) {
    const { stats } = this;
    let handshaking = true;
    const endHandshake = () => {
      if (handshaking) stats.handshakes--;
      handshaking = false;
    };
    const context = this.contextFor(++stats.connectionsEver, network, endHandshake);
    context.log('connect', { address });
    stats.handshakes++;
    this.count(network, +1);
    // Whatever a transport throws, the place is given back: enough leaks would leave the arcade full for good.
    try {
      const connection = open(context);
      this.present.add(connection);
      await connection.over.finally(() => this.present.delete(connection));
    } finally {
      endHandshake();
      this.count(network, -1);
      this.noteDeparture(network);
    }
  }

  private contextFor(connection: number, network: string, endHandshake: () => void): ConnectionContext {
    const { limits, stats, clock } = this;
    const log: Log = (event, fields) => this.log(event, { connection, ...fields });
    return {
      ...this.options,
      limits,
      network,
      stats,
      log,
      share: new ThreadShare(this.queue, clock),
      output: new TokenBucket(limits.outputRate, clock),
      noteLogin({ name, identity }) {
        endHandshake();
        log('login', { name, fingerprint: playerOf(identity) });
      },
      noteEnd(ending) {
        endHandshake();
        stats.countEnding(ending);
        log('disconnect', { ending });
      },
    };
  }

  private count(network: string, change: number): void {
    const total = (this.perNetwork.get(network) ?? 0) + change;
    if (total === 0) this.perNetwork.delete(network);
    else this.perNetwork.set(network, total);
    this.stats.connections += change;
  }

  private async shutDown(): Promise<void> {
    this.stats.accepting = false;
    this.log('stopping', { visits: this.stats.visits });
    const present = [...this.present];
    for (const connection of present) connection.leave('shutdown');
    await Promise.allSettled(present.map((connection) => connection.over));
    this.log('stopped');
  }
}
