import { once } from 'node:events';
import type { Socket } from 'node:net';
import { Duplex } from 'node:stream';
import ssh2, { type ServerConfig } from 'ssh2';
import type { Clock } from '../../../kit/rules/clock.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { within } from '../within.js';
import { missingMembers } from './wire.js';

const PATIENCE_MS = 10_000;

/** Greets ssh2 in memory, so that a version without the private members that we use fails now, and not in a game. */
export async function checkSsh2(config: ServerConfig, clock: Clock): Promise<void> {
  const socket = new Duplex({ read() {}, write: (_bytes, _encoding, done) => done() });
  const server = new ssh2.Server(config);
  server.injectSocket(socket as Socket);
  socket.push('SSH-2.0-check\r\n');
  const [client] = await within(PATIENCE_MS, clock, () => once(server, 'connection')).catch(() => []);
  const missing = client ? missingMembers(client) : ['a working injectSocket'];
  socket.destroy();
  if (missing.length > 0) throw new Refusal(`cannot serve with this version of ssh2: it lacks ${missing.join(', ')}`);
}
