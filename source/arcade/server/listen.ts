import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { messageOf, Refusal } from '../../kit/rules/refusal.js';
import { causeOf, codeOf } from '../../kit/rules/system-error.js';
import { printable } from '../../kit/rules/text/printable.js';
import type { Log } from './monitor/log.js';

export interface Address {
  readonly host: string;
  /** Asking for port 0 takes any free one. */
  readonly port: number;
}

/** Starts listening, and returns the address that was given. */
export async function listen(server: Server, { host, port }: Address, log: Log): Promise<Address> {
  try {
    await once(server.listen({ host, port }), 'listening');
  } catch (error) {
    throw new Refusal(`cannot listen on ${printable(host)} port ${port}: ${explain(error)}`);
  }
  // Such as running out of file descriptors, which passes.
  server.on('error', (error) => log('accept-failed', { error: messageOf(error) }));
  const given = server.address() as AddressInfo;
  return { host: given.address, port: given.port };
}

function explain(error: unknown): string {
  const code = codeOf(error);
  if (code === 'EADDRINUSE') return 'another program is using that port';
  if (code === 'EADDRNOTAVAIL') return 'this machine does not have that address';
  if (code === 'ERR_SOCKET_BAD_PORT') return 'a port is a whole number up to 65535';
  return causeOf(error);
}
