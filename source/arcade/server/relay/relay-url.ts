import { WrongUsage } from '../../../kit/rules/refusal.js';

export interface RelayUrl {
  readonly host: string;
  readonly port: number;
  readonly username?: string;
  readonly password?: string;
  readonly isTls: boolean;
  /** Publishing knows no databases, so the URL's number keeps apart arcades that share a relay. */
  readonly arcade: number;
}

const USUAL_PORT = 6379;
// It never repeats the URL, which may hold a password.
const USAGE =
  '--relay takes redis://[[USER]:PASSWORD@]HOST[:PORT][/NUMBER], or rediss:// for TLS; write / # ? and % in a password as %2F %23 %3F and %25';

/** `password` is for a URL that has none. */
export function parseRelayUrl(text: string, password?: string): RelayUrl {
  try {
    const url = new URL(text);
    const [, number] = /^\/?(\d{0,6})$/.exec(url.pathname + url.search + url.hash) ?? [];
    if (/^(redis|valkey)s?:$/.test(url.protocol) && url.hostname && number !== undefined) {
      return {
        host: url.hostname.replace(/^\[|\]$/g, ''),
        port: Number(url.port || USUAL_PORT),
        username: decodeURIComponent(url.username) || undefined,
        password: decodeURIComponent(url.password) || password || undefined,
        isTls: /^(rediss|valkeys):$/.test(url.protocol),
        arcade: Number(number),
      };
    }
  } catch {
    // Said below.
  }
  throw new WrongUsage(USAGE);
}

export function relayInWords({ host, port, isTls, arcade }: RelayUrl): string {
  return `${isTls ? 'rediss' : 'redis'}://${host.includes(':') ? `[${host}]` : host}:${port}/${arcade}`;
}
