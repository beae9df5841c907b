import { createServer, type Socket } from 'node:net';
import ssh2 from 'ssh2';
import type { Admission } from '../admission.js';
import { linger } from '../linger.js';
import { type Address, listen } from '../listen.js';
import { awaitClient, parseProxyHeader, readProxyHeader } from '../proxy-header.js';
import { problemReporter } from '../proxy-problems.js';
import { ALGORITHMS } from './algorithms.js';
import { Connection } from './connection.js';
import type { AuthorizedKeys } from './keys/authorized-keys.js';
import type { HostKey } from './keys/host-key.js';
import { partsOf, plainDisconnect } from './wire.js';

const SOFTWARE = 'arcade-tui';
// Sockets being turned away are not counted as connections. Past this many, a newcomer is dropped without a word.
const MAX_TURNING_AWAY = 256;
// ssh2's keep-alive cannot be switched off, only put off. Ours runs on the clock that we are given.
const NEVER_MS = 2 ** 31 - 1;

export interface SshOptions extends Address {
  readonly hostKey: HostKey;
  /** Makes the arcade private: only these keys get in, and no guests. */
  readonly authorizedKeys?: AuthorizedKeys;
  /** Connections from these start with a PROXY header, which names the client. From any other, none is believed. */
  sendsHeader?(address: string): boolean;
}

export interface SshServer {
  readonly address: Address;
  /** Stops listening, and closes the admission. */
  close(): Promise<void>;
}

export async function startSshServer(admission: Admission, options: SshOptions): Promise<SshServer> {
  const { hostKey, authorizedKeys } = options;
  const { log, clock, limits } = admission;
  const config = { hostKeys: [hostKey.secret], ident: SOFTWARE, algorithms: ALGORITHMS, keepaliveInterval: NEVER_MS };
  const report = problemReporter(log, clock);

  // ssh2 has no limits or deadlines of its own, so it is handed only the sockets that are admitted.
  const connections = new WeakMap<Socket, Connection>();
  const ssh = new ssh2.Server(config, (client) => connections.get(partsOf(client).socket)?.greet(client));
  function receive(socket: Socket, address: string): void {
    const objection = admission.admit(address, (context) => {
      ssh.injectSocket(socket);
      const connection = new Connection(socket, context, authorizedKeys);
      connections.set(socket, connection);
      return connection;
    });
    if (!objection) return;
    socket.write(Buffer.concat([Buffer.from(`SSH-2.0-${SOFTWARE}\r\n`), plainDisconnect(objection)]));
    linger(socket, clock);
  }
  const listener = createServer((socket) => {
    // The socket closes after an error, and that is dealt with.
    socket.on('error', () => {});
    const from = socket.remoteAddress;
    // It has been reset already, which is how HAProxy ends a health check.
    if (!from) return void socket.destroy();
    if (!options.sendsHeader?.(from)) {
      socket.prependOnceListener('data', (bytes: Buffer) => {
        if (typeof parseProxyHeader(bytes) === 'object') report('unexpected-proxy-header', from);
      });
      return receive(socket, from);
    }
    readProxyHeader(socket, clock, (header) => {
      if (header) awaitClient(socket, clock, () => receive(socket, header.address ?? from));
      else log('no-proxy-header', { address: from });
    });
  });
  listener.maxConnections = limits.connections + MAX_TURNING_AWAY;

  const address = await listen(listener, options, log);
  log('listening', { ...address, fingerprint: hostKey.fingerprint });
  async function close(): Promise<void> {
    await Promise.all([new Promise((resolve) => listener.close(resolve)), admission.close()]);
  }
  return { address, close };
}
