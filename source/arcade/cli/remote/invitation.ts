import { hostname, networkInterfaces } from 'node:os';
import { ARCADE_PORT, extendInvitation, type Invitation } from '../../lobby/invitation.js';
import type { Address } from '../../server/listen.js';

const SSH_PORT = 22;

/** Where others most likely reach a server that listens at this address. Behind NAT or a balancer, it has to be told. */
export function likelyAddress({ host, port }: Address): Address {
  if (host === '127.0.0.1') return { host: 'localhost', port };
  if (host !== '0.0.0.0' && host !== '::') return { host, port };
  const name = hostname();
  return { host: name.includes('.') ? name : (ownAddress() ?? name), port };
}

function ownAddress(): string | undefined {
  try {
    const all = Object.values(networkInterfaces()).flat();
    return all.find((each) => each?.family === 'IPv4' && !each.internal)?.address;
  } catch {
    // A sandbox, such as systemd's, may forbid the question.
    return undefined;
  }
}

export function likelyUrl(address: Address): string {
  const { host, port } = likelyAddress(address);
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** How to run a command on a server that has this address for SSH, and perhaps this page. */
export function invitationOf({ host, port }: Address, url: string | undefined, words: readonly string[]): Invitation {
  const line = `ssh -t ${port === SSH_PORT ? '' : `-p ${port} `}${host}`;
  // Brackets are a pattern to some shells.
  const destination = `${host.includes(':') ? `'[${host}]'` : host}${port === ARCADE_PORT ? '' : `:${port}`}`;
  return extendInvitation({ line, connect: `npx arcade-tui connect ${destination}`, ...(url && { link: url }) }, words);
}
