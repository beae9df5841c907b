import { isIP } from 'node:net';
import ioredis, { type Redis } from 'ioredis';
import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import { causeOf } from '../../../kit/rules/system-error.js';
import type { Relay, RelayListener } from '../../lobby/relay/relay.js';
import { within } from '../within.js';
import type { RelayUrl } from './relay-url.js';

/** Goes up when the messages change, so that servers which would misread each other never meet. */
const VERSION = 2;
const MS = { ping: 1000, silence: 4000, firstRetry: 200, longestRetry: 2000, quit: 1000 };

/** Redis or Valkey. One connection publishes and another subscribes, and the relay is up only while both are. */
export class RedisRelay implements Relay {
  private publisher: Redis | null = null;
  private subscriber: Redis | null = null;
  private cancelPing: Cancel | null = null;
  private isClosed = false;

  constructor(
    private readonly url: RelayUrl,
    private readonly clock: Clock,
  ) {}

  open(server: string, listener: RelayListener): void {
    const working = new Set<Redis>();
    const watch = (client: Redis, prepare: () => Promise<unknown>) => {
      let why = 'the connection was closed';
      const fail = (error: unknown) => {
        why = this.withoutPassword(causeOf(error));
      };
      const note = () => working.add(client).size === 2 && listener.up();
      client.on('error', fail);
      client.on('ready', () => {
        why = 'the connection was closed';
        prepare().then(note, (error) => {
          fail(error);
          if (!this.isClosed) client.disconnect(true);
        });
      });
      client.on('close', () => {
        working.delete(client);
        if (!this.isClosed) listener.down(why);
      });
    };
    const [publisher, subscriber] = [this.connect(), this.connect()];
    // A user who may not publish is found out here, and not by a silence.
    watch(publisher, () => publisher.publish(this.channelOf('nobody'), ''));
    watch(subscriber, () => subscriber.subscribe(this.channelOf(null), this.channelOf(server)));
    subscriber.on('message', (_channel: string, text: string) => listener.hear(text));
    [this.publisher, this.subscriber] = [publisher, subscriber];
    this.ping();
  }

  send(to: string | null, text: string): void {
    // It fails only along with the connection, which is dealt with.
    this.publisher?.publish(this.channelOf(to), text).catch(() => {});
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.cancelPing?.();
    this.subscriber?.disconnect();
    await within(MS.quit, this.clock, () => this.publisher?.quit()).catch(() => {});
    this.publisher?.disconnect();
  }

  private connect(): Redis {
    const { host, port, username, password, isTls } = this.url;
    return new ioredis.Redis({
      host,
      port,
      username,
      password,
      tls: isTls ? { servername: isIP(host) ? undefined : host } : undefined,
      connectTimeout: MS.silence,
      socketTimeout: MS.silence,
      retryStrategy: (tries) => Math.min(MS.longestRetry, tries * MS.firstRetry),
      // Nothing from before a break may arrive after it: the servers start afresh.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
      enableReadyCheck: false,
    });
  }

  /** A subscriber asks nothing by itself, and so would never find that the relay has frozen. */
  private ping(): void {
    this.subscriber?.ping().catch(() => {});
    this.cancelPing = this.clock.after(MS.ping, () => this.ping());
  }

  private channelOf(server: string | null): string {
    return `arcade-tui:${VERSION}:${this.url.arcade}:${server ?? 'all'}`;
  }

  /** Redis repeats a command that it does not know, with its arguments. */
  private withoutPassword(text: string): string {
    const { password } = this.url;
    const said = text.replace(/, with args.*/s, '');
    return password ? said.replaceAll(password, '…') : said;
  }
}
