import type { ConnectionOptions } from 'node:tls';
import ioredis, { type Redis } from 'ioredis';
import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import type { Relay, RelayListener } from '../../lobby/relay/relay.js';
import { within } from '../within.js';
import { readRelayTls } from './relay-tls.js';
import { explainTrouble } from './relay-trouble.js';
import type { RelayUrl } from './relay-url.js';

/** Goes up when the messages change, so that servers which would misread each other never meet. */
const VERSION = 2;
const MS = { ping: 1000, silence: 4000, firstRetry: 200, longestRetry: 2000, quit: 1000 };

/** Redis or Valkey. One connection publishes and another subscribes, and the relay is up only while both are. */
export class RedisRelay implements Relay {
  private publisher: Redis | null = null;
  private subscriber: Redis | null = null;
  private readonly working = new Set<Redis>();
  /** The first error of each open connection. Later ones are only its effects. */
  private readonly errors = new Map<Redis, unknown>();
  private readonly tls: ConnectionOptions | undefined;
  private cancelPing: Cancel | null = null;
  private isClosed = false;

  constructor(
    private readonly url: RelayUrl,
    private readonly clock: Clock,
  ) {
    this.tls = readRelayTls(url);
  }

  open(server: string, listener: RelayListener): void {
    // A user who may not publish is found out here, and not by a silence.
    this.publisher = this.connect(listener, (client) => client.publish(this.channelOf('nobody'), ''));
    this.subscriber = this.connect(listener, (client) =>
      client.subscribe(this.channelOf(null), this.channelOf(server)),
    );
    this.subscriber.on('message', (_channel: string, text: string) => listener.hear(text));
    this.ping();
  }

  send(to: string | null, text: string): void {
    const { publisher } = this;
    publisher?.publish(this.channelOf(to), text).catch((error) => this.hangUpIfRefused(publisher, error));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.cancelPing?.();
    this.subscriber?.disconnect();
    await within(MS.quit, this.clock, () => this.publisher?.quit()).catch(() => {});
    this.publisher?.disconnect();
  }

  /** A connection that is made again whenever it closes, and works once `prepare` has succeeded. */
  private connect(listener: RelayListener, prepare: (client: Redis) => Promise<unknown>): Redis {
    const { host, port, username, password } = this.url;
    // ioredis's own count starts again at each login, even if every command is then refused.
    let failures = 0;
    const client = new ioredis.Redis({
      ...{ host, port, username, password, tls: this.tls },
      connectTimeout: MS.silence,
      socketTimeout: MS.silence,
      retryStrategy: () => Math.min(MS.longestRetry, MS.firstRetry * 2 ** failures++),
      // Nothing from before a break may arrive after it: the servers start afresh.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
      enableReadyCheck: false,
    });
    const works = () => {
      failures = 0;
      if (this.working.add(client).size === 2) listener.up();
    };
    client.on('error', (error) => this.note(client, error));
    client.on('ready', () => prepare(client).then(works, (error) => this.hangUpIfRefused(client, error)));
    client.on('close', () => {
      const why = explainTrouble(this.url, this.errors.get(client), this.working.delete(client));
      this.errors.delete(client);
      if (!this.isClosed) listener.down(why);
    });
    return client;
  }

  private note(client: Redis, error: unknown): void {
    if (!this.errors.has(client)) this.errors.set(client, error);
  }

  /** A command fails either with its connection, which `close` reports, or because the relay refuses it. */
  private hangUpIfRefused(client: Redis, error: unknown): void {
    if (this.isClosed || !(error instanceof ioredis.ReplyError) || this.errors.has(client)) return;
    this.note(client, error);
    client.disconnect(true);
  }

  /** A subscriber asks nothing by itself, and so would never find that the relay has frozen. */
  private ping(): void {
    this.subscriber?.ping().catch(() => {});
    this.cancelPing = this.clock.after(MS.ping, () => this.ping());
  }

  private channelOf(server: string | null): string {
    return `arcade-tui:${VERSION}:${this.url.arcade}:${server ?? 'all'}`;
  }
}
