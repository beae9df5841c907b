import { createServer, type IncomingMessage } from 'node:http';
import type { Clock } from '../../../kit/rules/clock.js';
import { messageOf } from '../../../kit/rules/refusal.js';
import { type Address, listen } from '../listen.js';
import { within } from '../within.js';
import type { Log } from './log.js';
import { metricsPage, type Reading } from './metrics.js';
import type { Stats } from './stats.js';

const CHECK_MS = 2000;
const SILENCE_MS = 10_000;
const MAX_CONNECTIONS = 32;
const PLAIN_TEXT = 'text/plain; version=0.0.4; charset=utf-8';

export interface MonitorOptions extends Address {
  readonly stats: Readonly<Stats>;
  /** More for /healthz, by name. One that is false, throws or takes two seconds makes the answer a 503. */
  readonly checks?: Readonly<Record<string, () => boolean | Promise<boolean>>>;
  /** More for /metrics. */
  readings?(): Promise<readonly Reading[]>;
  readonly log: Log;
  readonly clock: Clock;
}

export interface Monitor {
  readonly address: Address;
  close(): Promise<void>;
}

type HttpReply = readonly [status: number, body: string];

/** Serves /healthz and /metrics over HTTP, to anyone who can reach the port. */
export async function startMonitor(options: MonitorOptions): Promise<Monitor> {
  const server = createServer({ requestTimeout: SILENCE_MS }, async (request, response) => {
    const [status, body] = await pageFor(request, options).catch((error): HttpReply => {
      options.log('monitor-failed', { error: messageOf(error) });
      return [500, 'failed; see the log\n'];
    });
    response.writeHead(status, { 'content-type': PLAIN_TEXT, allow: 'GET, HEAD' }).end(body);
  });
  server.maxConnections = MAX_CONNECTIONS;
  server.timeout = SILENCE_MS;
  const address = await listen(server, options, options.log);
  options.log('monitoring', { ...address });
  const close = () =>
    new Promise<void>((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return { address, close };
}

async function pageFor({ method, url = '' }: IncomingMessage, options: MonitorOptions): Promise<HttpReply> {
  if (method !== 'GET' && method !== 'HEAD') return [405, 'only GET and HEAD\n'];
  const [path] = url.split('?');
  if (path === '/metrics') return [200, metricsPage(options.stats, (await options.readings?.()) ?? [])];
  return path === '/healthz' ? health(options) : [404, 'try /healthz or /metrics\n'];
}

async function health({ stats, checks, clock }: MonitorOptions): Promise<HttpReply> {
  const results = await Promise.all(
    Object.entries({ ssh: () => stats.accepting, ...checks }).map(async ([name, check]) => ({
      name,
      passed: await within(CHECK_MS, clock, check).catch(() => false),
    })),
  );
  const lines = results.map(({ name, passed }) => `${name} ${passed ? 'ok' : 'failing'}\n`);
  return [results.every(({ passed }) => passed) ? 200 : 503, lines.join('')];
}
