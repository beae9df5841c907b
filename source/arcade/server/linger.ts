import type { Socket } from 'node:net';
import type { Clock } from '../../kit/rules/clock.js';

export const LINGER_MS = 2000;

/** Closes a socket gently. With input unread it would be reset, and the client might lose our last words. */
export function linger(socket: Socket, clock: Clock): void {
  if (socket.destroyed) return;
  const cancel = clock.after(LINGER_MS, () => socket.destroy());
  socket.removeAllListeners('data').once('close', cancel).end().resume();
}
