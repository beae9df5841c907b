import { ROOM_MS } from '../lobby/room/tuning.js';
import { perSecond, TokenBucket } from '../lobby/token-bucket.js';
import type { ConnectionContext } from './connection-context.js';
import type { VisitEnding } from './endings.js';
import { type Limits, limitsWith } from './limits.js';
import { OverdraftQueue, ThreadShare } from './load/thread-share.js';
import type { Log } from './monitor/log.js';
import { Stats } from './monitor/stats.js';
import { networkOf } from './network.js';
import { playerOf, type Serve, type Visit } from './visit/visit.js';

export interface AdmissionOptions extends Pick<ConnectionContext, 'isBanned' | 'serve' | 'log' | 'clock'> {
  readonly limits?: Partial<Limits>;
  /** What the measured load allows each player. */
  framesPerSecond?(): number;
  /** The seats in rooms. Whoever has one gets in to it, however full the arcade is. */
  readonly seats?: { areAny(): boolean; isHeldBy(visit: Visit): boolean };
}

/** The load turns nobody away until there are this many: a class that logs in at once keeps a slow machine busy for seconds. */
const MIN_TO_FILL = 40;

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
  /** The connections that ended lately, oldest first. Each is good for one return from its network. */
  private readonly departures = new Set<{ readonly network: string; readonly at: number }>();
  /** The one connection over the limit that each player with a seat may have. */
  private readonly extras = new Map<string, Admitted>();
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
    const objection = this.objectionTo(network);
    const mustHaveSeat = objection === 'full' && this.mayLookForSeat;
    const ending = mustHaveSeat ? null : objection;
    if (ending) {
      this.stats.countEnding(ending);
      this.log('turned-away', { address, ending });
    } else void this.hold(network, address, open, mustHaveSeat);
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

  /** Only a login can tell whether a client has a seat, so a full arcade lets a few more get that far. */
  private get mayLookForSeat(): boolean {
    const { stats, limits } = this;
    const hasRoom = stats.handshakes < limits.handshakes && stats.connections < limits.connections + limits.handshakes;
    return hasRoom && (this.options.seats?.areAny() ?? false);
  }

  private get isOverloaded(): boolean {
    const allowed = this.options.framesPerSecond?.() ?? Number.POSITIVE_INFINITY;
    return this.stats.visits >= MIN_TO_FILL && allowed < this.limits.fullBelow;
  }

  private takeReturn(network: string): boolean {
    this.forgetDepartures();
    const departure = [...this.departures].find((each) => each.network === network);
    return departure !== undefined && this.departures.delete(departure);
  }

  private forgetDepartures(): void {
    for (const departure of this.departures) {
      if (this.clock.now() - departure.at < ROOM_MS.away) return;
      this.departures.delete(departure);
    }
  }

  private serveIfSeated(visit: Visit, connection: Admitted): Promise<number> {
    if (!this.options.seats?.isHeldBy(visit)) {
      connection.leave('full');
      return Promise.resolve(1);
    }
    const player = playerOf(visit.identity) ?? visit.argv.join(' ');
    const earlier = this.extras.get(player);
    if (earlier !== connection) earlier?.leave('replaced');
    this.extras.set(player, connection);
    const forget = () => this.extras.get(player) === connection && this.extras.delete(player);
    connection.over.then(forget, forget);
    return this.options.serve(visit);
  }

  private async hold(
    network: string,
    address: string | undefined,
    open: (context: ConnectionContext) => Admitted,
    mustHaveSeat: boolean,
  ) {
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
      const serve: Serve = (visit) => this.serveIfSeated(visit, connection);
      const connection: Admitted = open(mustHaveSeat ? { ...context, serve } : context);
      this.present.add(connection);
      await connection.over.finally(() => this.present.delete(connection));
    } finally {
      endHandshake();
      this.count(network, -1);
      this.forgetDepartures();
      if (!mustHaveSeat) this.departures.add({ network, at: this.clock.now() });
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
      output: new TokenBucket(perSecond(limits.outputRate), clock),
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
