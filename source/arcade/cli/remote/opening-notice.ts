import { printable } from '../../../kit/rules/text/printable.js';
import type { Address } from '../../server/listen.js';
import { describeLocation } from '../../storage/location.js';

const SSH_PORT = 22;

export interface Opening {
  readonly address: Address;
  readonly monitor?: Address;
  /** The line that a room shows. */
  readonly invitation: string;
  /** Of the page for browsers. */
  readonly url?: string;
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
  const { address, monitor, invitation, url, fingerprint, location, trouble, keys, levels = [] } = opening;
  const { host, port } = address;
  const everywhere = host === '0.0.0.0' || host === '::';
  const ssh = (name: string) => `ssh ${port === SSH_PORT ? '' : `-p ${port} `}${name}`;
  const monitorHost = monitor?.host.includes(':') ? `[${monitor.host}]` : monitor?.host;
  const facts = [
    ['Play', ssh(everywhere || host === '127.0.0.1' ? 'localhost' : host)],
    ...(url ? [['Browser', `${url}  (--web-url changes it)`]] : []),
    ['Rooms', `${invitation}  (--public-address changes it)`],
    ['Host key', fingerprint],
    ['Database', printable(describeLocation(location))],
    ...(opening.relay ? [['Relay', opening.relay]] : []),
    ['Players', keys === undefined ? 'anyone, with a key or as a guest' : `only the keys listed (${keys})`],
    ...levels.map((line) => ['Levels', line]),
    ...(monitor ? [['Monitor', `http://${monitorHost}:${monitor.port}/healthz and /metrics`]] : []),
  ];
  const reach = /^(127\.|::1$)/.test(host)
    ? 'Only this machine can connect. To open it to the network, add --host 0.0.0.0.'
    : `It is open to the network${everywhere ? `: others use ${ssh('THIS-MACHINE')}` : '.'}`;
  const lines = ['The arcade is open.', '', ...facts.map(([name = '', value]) => `  ${name.padEnd(10)}${value}`), ''];
  return `\n${[...lines, ...(trouble ? [trouble] : []), reach, 'Ctrl-C stops it.'].join('\n')}\n\n`;
}
