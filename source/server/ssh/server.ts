import { createServer, type Socket } from 'node:net';
import ssh2, { type Algorithms } from 'ssh2';
import type { ConnectionContext } from '../connection-context.js';
import type { Ending } from '../endings.js';
import { type Limits, limitsWith } from '../limits.js';
import { linger } from '../linger.js';
import { type Address, listen } from '../listen.js';
import { OverdraftQueue, ThreadShare } from '../load/thread-share.js';
import { TokenBucket } from '../load/token-bucket.js';
import type { Log } from '../monitor/log.js';
import { Stats } from '../monitor/stats.js';
import { networkOf } from '../network.js';
import { Connection } from './connection.js';
import type { HostKey } from './keys/host-key.js';
import { partsOf, plainDisconnect } from './wire.js';

const SOFTWARE = 'arcade-tui';
// Sockets being turned away are not counted as connections. Past this many, a newcomer is dropped without a word.
const MOST_TURNING_AWAY = 256;
// ssh2's keep-alive cannot be switched off, only put off. Ours runs on the clock that we are given.
const NEVER_MS = 2 ** 31 - 1;

// The client's preference wins, so the only way to choose the cheapest is to offer nothing else.
const ALGORITHMS: Algorithms = {
  kex: ['curve25519-sha256', 'curve25519-sha256@libssh.org', 'ecdh-sha2-nistp256'],
  cipher: ['aes128-gcm@openssh.com', 'aes256-gcm@openssh.com'],
  // GCM needs no MAC, but some clients insist on agreeing on one.
  hmac: ['hmac-sha2-256-etm@openssh.com', 'hmac-sha2-256'],
  compress: ['none'],
};

export interface ServerOptions extends Address, Omit<ConnectionContext, 'limits' | 'stats' | 'share' | 'output'> {
  readonly hostKey: HostKey;
  readonly limits?: Partial<Limits>;
}

export interface RunningServer {
  readonly address: Address;
  readonly stats: Readonly<Stats>;
  /** Stops accepting, stops every visit, and resolves when all have returned or their grace is over. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { hostKey, log, clock } = options;
  const limits = limitsWith(options.limits);
  const stats = new Stats();
  const queue = new OverdraftQueue(clock);
  const connections = new Map<Socket, Connection>();
  const perNetwork = new Map<string, number>();

  // ssh2 has no limits or deadlines of its own, so it is handed only the sockets that we accept.
  const config = { hostKeys: [hostKey.secret], ident: SOFTWARE, algorithms: ALGORITHMS, keepaliveInterval: NEVER_MS };
  const ssh = new ssh2.Server(config, (client) => connections.get(partsOf(client).socket)?.greet(client));
  const door = createServer((socket) => {
    // The socket closes after an error, and that is dealt with.
    socket.on('error', () => {});
    const network = networkOf(socket.remoteAddress ?? 'unknown');
    const objection = objectionTo(network);
    if (objection) turnAway(socket, objection);
    else void accept(socket, network);
  });
  door.maxConnections = limits.connections + MOST_TURNING_AWAY;

  function objectionTo(network: string): Ending | null {
    if ((perNetwork.get(network) ?? 0) >= limits.connectionsPerAddress) return 'crowded';
    if (stats.connections >= limits.connections) return 'full';
    return stats.handshakes >= limits.handshakes ? 'queue' : null;
  }

  function turnAway(socket: Socket, ending: Ending): void {
    stats.countEnding(ending);
    log('turned-away', { address: socket.remoteAddress, ending });
    socket.write(Buffer.concat([Buffer.from(`SSH-2.0-${SOFTWARE}\r\n`), plainDisconnect(ending)]));
    linger(socket, clock);
  }

  async function accept(socket: Socket, network: string): Promise<void> {
    const id = ++stats.connectionsEver;
    const ownLog: Log = (event, fields) => log(event, { connection: id, ...fields });
    ownLog('connect', { address: socket.remoteAddress });
    ssh.injectSocket(socket);
    const own = {
      log: ownLog,
      share: new ThreadShare(queue, clock),
      output: new TokenBucket(limits.outputRate, clock),
    };
    const connection = new Connection(socket, { ...options, limits, stats, ...own });
    connections.set(socket, connection);
    count(network, +1);
    await connection.over;
    connections.delete(socket);
    count(network, -1);
  }

  function count(network: string, change: number): void {
    const total = (perNetwork.get(network) ?? 0) + change;
    if (total === 0) perNetwork.delete(network);
    else perNetwork.set(network, total);
    stats.connections += change;
  }

  async function shutDown(): Promise<void> {
    stats.accepting = false;
    log('stopping', { visits: stats.visits });
    const doorClosed = new Promise((resolve) => door.close(resolve));
    const present = [...connections.values()];
    for (const connection of present) connection.leave('shutdown');
    await Promise.all([doorClosed, ...present.map((connection) => connection.over)]);
    log('stopped');
  }

  const address = await listen(door, options, log);
  log('listening', { ...address, fingerprint: hostKey.fingerprint });
  let closing: Promise<void> | undefined;
  return { address, stats, close: () => (closing ??= shutDown()) };
}
