import { printable } from '../../../kit/rules/text/printable.js';
import type { Address } from '../../server/listen.js';
import { describeLocation } from '../../storage/location.js';
import type { OpenWeb } from './open-web.js';

const SSH_PORT = 22;
const IN_THE_CLEAR =
  "Warning: the page has no TLS, so anyone on the network can read a browser's token and play as its owner.\n" +
  'Put it behind a proxy with TLS, and give that https:// address as --web-url.';

const isLoopback = (host: string) => /^(127\.|\[?::1\]?$|localhost$)/.test(host);

/** Whether other machines reach the page over plain HTTP, directly or through a proxy. */
function isInTheClear({ url, host }: NonNullable<Opening['web']>): boolean {
  const { protocol, hostname } = new URL(url);
  return protocol !== 'https:' && !(isLoopback(host) && isLoopback(hostname));
}

export interface Opening {
  readonly address: Address;
  readonly monitor?: Address;
  /** The line that a room shows. */
  readonly invitation: string;
  /** The page for browsers. */
  readonly web?: Pick<OpenWeb, 'url' | 'host'>;
  /** With no password. */
  readonly relay?: string;
  readonly fingerprint: string;
  readonly location: string;
  readonly trouble: string | null;
  /** How many may enter a private arcade. */
  readonly keys?: number;
  /** A line for each folder of levels that the operator named. */
  readonly levels?: readonly string[];
}

/** What an operator needs to know once the server is listening. */
export function openingNotice(opening: Opening): string {
  const { address, monitor, invitation, web, fingerprint, location, trouble, keys, levels = [] } = opening;
  const { host, port } = address;
  const everywhere = host === '0.0.0.0' || host === '::';
  const ssh = (name: string) => `ssh ${port === SSH_PORT ? '' : `-p ${port} `}${name}`;
  const monitorHost = monitor?.host.includes(':') ? `[${monitor.host}]` : monitor?.host;
  const facts = [
    ['Play', ssh(everywhere || host === '127.0.0.1' ? 'localhost' : host)],
    ...(web ? [['Browser', `${web.url}  (--web-url changes it)`]] : []),
    ['Rooms', `${invitation}  (--public-address changes it)`],
    ['Host key', fingerprint],
    ['Database', printable(describeLocation(location))],
    ...(opening.relay ? [['Relay', opening.relay]] : []),
    ['Players', keys === undefined ? 'anyone, with a key or as a guest' : `only the keys listed (${keys})`],
    ...levels.map((line) => ['Levels', line]),
    ...(monitor ? [['Monitor', `http://${monitorHost}:${monitor.port}/healthz and /metrics`]] : []),
  ];
  const reach = isLoopback(host)
    ? 'Only this machine can connect. To open it to the network, add --host 0.0.0.0.'
    : `It is open to the network${everywhere ? `: others use ${ssh('THIS-MACHINE')}` : '.'}`;
  const lines = ['The arcade is open.', '', ...facts.map(([name = '', value]) => `  ${name.padEnd(10)}${value}`), ''];
  const warnings = [trouble, web && isInTheClear(web) && IN_THE_CLEAR].filter(Boolean);
  return `\n${[...lines, ...warnings, reach, 'Ctrl-C stops it.'].join('\n')}\n\n`;
}
