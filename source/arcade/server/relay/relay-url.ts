import { WrongUsage } from '../../../kit/rules/refusal.js';

export interface RelayUrl {
  readonly host: string;
  readonly port: number;
  readonly username?: string;
  readonly password?: string;
  readonly isTls: boolean;
  /** PEM files for TLS, named as redis-cli names them. */
  readonly files: { readonly cacert?: string; readonly cert?: string; readonly key?: string };
  /** Publishing knows no databases, so the URL's number keeps apart arcades that share a relay. */
  readonly arcade: number;
}

const USUAL_PORT = 6379;
// It never repeats the URL, which may hold a password.
const USAGE =
  '--relay takes redis://[[USER]:PASSWORD@]HOST[:PORT][/NUMBER], or rediss:// for TLS, which may end in ?cacert=FILE&cert=FILE&key=FILE; write / # ? and % in a password as %2F %23 %3F and %25';

/** `password` is for a URL that has none. */
export function parseRelayUrl(text: string, password?: string): RelayUrl {
  try {
    const url = new URL(text);
    const [, number] = /^\/?(\d{0,6})$/.exec(url.pathname + url.hash) ?? [];
    const isTls = /^(rediss|valkeys):$/.test(url.protocol);
    const { cacert, cert, key, ...unknown } = Object.fromEntries(
      new URLSearchParams(url.search.replaceAll('+', '%2B')),
    );
    const hasGoodQuery = isTls ? Object.keys(unknown).length === 0 && !cert === !key : url.search === '';
    if (/^(redis|valkey)s?:$/.test(url.protocol) && url.hostname && number !== undefined && hasGoodQuery) {
      return {
        host: url.hostname.replace(/^\[|\]$/g, ''),
        port: Number(url.port || USUAL_PORT),
        username: decodeURIComponent(url.username) || undefined,
        password: decodeURIComponent(url.password) || password || undefined,
        isTls,
        files: { cacert, cert, key },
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
