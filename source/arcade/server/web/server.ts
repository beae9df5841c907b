import { createServer, type IncomingMessage, type Server } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import { printable } from '../../../kit/rules/text/printable.js';
import { SOCKET_PATH, TOKEN_PATH } from '../../protocol/web-login.js';
import type { Admission } from '../admission.js';
import { linger } from '../linger.js';
import { type Address, listen } from '../listen.js';
import { networkOf } from '../network.js';
import { problemReporter } from '../proxy-problems.js';
import type { IsProxy } from '../trusted-proxies.js';
import { MAX_MESSAGE_BYTES } from './channel.js';
import { WebConnection } from './connection.js';
import { hangUp } from './hang-up.js';
import { type LoginOptions, WebLogin } from './login.js';
import { isOwnOrigin } from './origin.js';
import { pageFiles } from './page-files.js';
import { exchangeToken } from './token-cookie.js';

const REQUEST_MS = 10_000;
/** Sockets for each connection that the limits allow: a browser opens several to fetch the page. */
const SOCKETS_EACH = 8;
const FORWARDING = ['x-forwarded-for', 'x-real-ip', 'forwarded'];
/** A browser is not told why its socket failed, so the page fetches this and shows it. */
const BLOCKED =
  "The arcade is up, but its WebSocket does not get through. Ask the site's operator to have the proxy pass on the " +
  'Upgrade, Connection and Host headers.';

export interface WebOptions extends Address, LoginOptions {
  /** The page's public address. */
  readonly url?: string;
  readonly isProxy: IsProxy;
  /** The line that opens the arcade over SSH. */
  readonly sshLine: string;
  /** Reads a file of the built page. */
  read(name: string): Uint8Array;
}

export interface WebServer {
  readonly address: Address;
  /** Stops listening, and closes the admission. */
  close(): Promise<void>;
}

export async function startWebServer(admission: Admission, options: WebOptions): Promise<WebServer> {
  const { log, clock } = admission;
  const { url, isProxy } = options;
  const login = new WebLogin(options, admission);
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    autoPong: false,
    maxPayload: MAX_MESSAGE_BYTES,
  });
  const timeouts = { requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS };
  const report = problemReporter(log, clock);
  const checkForwarding = ({ socket: { remoteAddress = '' }, headers }: IncomingMessage) => {
    if (!isProxy(remoteAddress) && FORWARDING.some((name) => name in headers)) report('untrusted-proxy', remoteAddress);
  };
  const isOwnPage = ({ socket, headers }: IncomingMessage) => {
    const hasNames = !/^(127\.|::1$)/.test(address.host) || isProxy(socket.remoteAddress ?? '');
    return isOwnOrigin(headers, { url, hasNames });
  };
  const servePage = pageFiles(options.read, ({ headers }) => ({
    url: url ?? `http://${headers.host}/`,
    pair: `${options.sshLine.replace(' -t', '')} pair`,
  }));
  const server = createServer(timeouts, (request, response) => {
    checkForwarding(request);
    const path = pathOf(request, url);
    if (path === `/${TOKEN_PATH}` && request.method === 'POST') {
      return isOwnPage(request) ? exchangeToken(request, response) : void response.writeHead(403).end();
    }
    if (path !== `/${SOCKET_PATH}`) return servePage(path, request, response);
    if ('sec-websocket-key' in request.headers) report('no-upgrade', request.socket.remoteAddress);
    response.writeHead(426, { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' }).end(BLOCKED);
  });
  server.timeout = REQUEST_MS;
  limitSockets(server, admission, isProxy);

  server.on('upgrade', (request, socket: Socket, head) => {
    // The socket closes after an error, and that is dealt with.
    socket.on('error', () => {});
    const refuse = (status: string) => {
      socket.write(`HTTP/1.1 ${status}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n`);
      linger(socket, clock);
    };
    if (pathOf(request, url) !== `/${SOCKET_PATH}`) return refuse('404 Not Found');
    const client = clientOf(request, isProxy);
    const isProxied = isProxy(socket.remoteAddress ?? '');
    checkForwarding(request);
    if (isProxied && !request.headers['x-forwarded-for']) report('no-forwarded-for', client);
    if (!isOwnPage(request)) {
      const origin = printable(request.headers.origin ?? '', 100);
      log('foreign-origin', { address: client, origin, fix: 'If that is your own page, name it with --web-url.' });
      return refuse('403 Forbidden');
    }
    sockets.handleUpgrade(request, socket, head, (webSocket) => {
      const objection = admission.admit(client, (context) => new WebConnection(webSocket, socket, context, login));
      if (!objection) return;
      webSocket.on('error', () => {});
      hangUp(webSocket, objection, clock);
    });
  });

  const address = await listen(server, options, log);
  log('listening-web', { ...address });
  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await Promise.all([closed, admission.close()]);
  }
  return { address, close };
}

/** A proxy that serves the page under a path may take that off, take off all but its last slash, or leave it on. */
function pathOf(request: IncomingMessage, url: string | undefined): string {
  const [path = ''] = (request.url ?? '').split('?');
  const base = url ? new URL(url).pathname : '/';
  return `${path}/`.startsWith(base) ? `/${path.slice(base.length).replace(/^\//, '')}` : path.replace(/^\/\//, '/');
}

/** Each proxy adds the address that it heard from, so the list is believed from its end, for as long as they are ours. */
function clientOf({ socket, headers }: IncomingMessage, isProxy: IsProxy): string | undefined {
  const hops = String(headers['x-forwarded-for'] ?? '').split(',');
  let client = socket.remoteAddress;
  while (client && isProxy(client)) {
    const hop = hops.pop()?.trim() ?? '';
    if (isIP(hop) === 0) break;
    client = hop;
  }
  return client;
}

/** The admission counts only sockets that have come to play. This keeps the rest from using up the process's. */
function limitSockets(server: Server, { limits }: Admission, isProxy: IsProxy): void {
  const open = new Map<string, number>();
  server.maxConnections = limits.connections * SOCKETS_EACH;
  server.on('connection', (socket) => {
    const address = socket.remoteAddress ?? 'unknown';
    if (isProxy(address)) return;
    const network = networkOf(address);
    const count = (change: number) => {
      const total = (open.get(network) ?? 0) + change;
      if (total === 0) open.delete(network);
      else open.set(network, total);
      return total;
    };
    socket.once('close', () => count(-1));
    if (count(+1) > limits.connectionsPerAddress * SOCKETS_EACH) socket.destroy();
  });
}
