import { isIP, type Socket } from 'node:net';
import type { Clock } from '../../kit/rules/clock.js';

// The PROXY protocol, versions 1 and 2: https://www.haproxy.org/download/3.0/doc/proxy-protocol.txt

const TEXT = { start: Buffer.from('PROXY '), longest: 107 };
const BINARY = { start: Buffer.from('\r\n\r\n\0\r\nQUIT\n'), head: 16, longest: 4096, local: 0x20, proxied: 0x21 };
/** By the byte for TCP over that family. */
const ADDRESS_BYTES = new Map([
  [0x11, 4],
  [0x21, 16],
]);
const HEADER_MS = 5000;
/** Nearly every SSH client speaks first. One that waits for the server to is greeted after this long. */
const GREETING_MS = 1000;

export interface ProxyHeader {
  readonly length: number;
  /** Null where the proxy speaks for itself, as in a health check. */
  readonly address: string | null;
}

const mayStartWith = (bytes: Buffer, start: Buffer) =>
  bytes.subarray(0, start.length).equals(start.subarray(0, bytes.length));

export function parseProxyHeader(bytes: Buffer): ProxyHeader | 'incomplete' | 'invalid' {
  if (mayStartWith(bytes, TEXT.start)) return parseText(bytes);
  return mayStartWith(bytes, BINARY.start) ? parseBinary(bytes) : 'invalid';
}

function parseText(bytes: Buffer): ReturnType<typeof parseProxyHeader> {
  const end = bytes.subarray(0, TEXT.longest).indexOf('\r\n');
  if (end < 0) return bytes.length < TEXT.longest ? 'incomplete' : 'invalid';
  const [, family, address = '', ...rest] = bytes.toString('latin1', 0, end).split(' ');
  if (family === 'UNKNOWN') return { length: end + 2, address: null };
  return isIP(address) > 0 && family === `TCP${isIP(address)}` && rest.length === 3
    ? { length: end + 2, address }
    : 'invalid';
}

function parseBinary(bytes: Buffer): ReturnType<typeof parseProxyHeader> {
  if (bytes.length < BINARY.head) return 'incomplete';
  const [command, family] = [bytes.readUInt8(12), bytes.readUInt8(13)];
  const length = BINARY.head + bytes.readUInt16BE(14);
  if (length > BINARY.longest || (command !== BINARY.local && command !== BINARY.proxied)) return 'invalid';
  if (bytes.length < length) return 'incomplete';
  const size = ADDRESS_BYTES.get(family);
  if (command === BINARY.local || !size) return { length, address: null };
  // Two addresses and two ports.
  if (length < BINARY.head + 2 * size + 4) return 'invalid';
  const source = bytes.subarray(BINARY.head, BINARY.head + size);
  return { length, address: size === 4 ? source.join('.') : ipv6Of(source) };
}

function ipv6Of(bytes: Buffer): string {
  // A proxy that listens on both families gives IPv4 clients like this, and they are not all one /64.
  if (bytes.toString('hex', 0, 12) === `${'0'.repeat(20)}ffff`) return bytes.subarray(12).join('.');
  return Array.from({ length: 8 }, (_, group) => bytes.readUInt16BE(2 * group).toString(16)).join(':');
}

/** Takes the header off a proxy's connection, which is left paused. Null if none comes, and the socket is then closed. */
export function readProxyHeader(socket: Socket, clock: Clock, done: (header: ProxyHeader | null) => void): void {
  let bytes = Buffer.alloc(0);
  const cancel = clock.after(HEADER_MS, () => finish(null));
  // A balancer's health check may connect and say nothing.
  const closed = cancel;
  function finish(header: ProxyHeader | null): void {
    cancel();
    socket.off('data', hear).off('close', closed).pause();
    if (header) socket.unshift(bytes.subarray(header.length));
    else socket.destroy();
    done(header);
  }
  function hear(more: Buffer): void {
    bytes = Buffer.concat([bytes, more]);
    const header = parseProxyHeader(bytes);
    if (header !== 'incomplete') finish(header === 'invalid' ? null : header);
  }
  socket.on('data', hear).once('close', closed);
}

/** Calls `arrived` unless the connection is a balancer's health check, which closes with nothing after its header. */
export function awaitClient(socket: Socket, clock: Clock, arrived: () => void): void {
  const cancel = clock.after(GREETING_MS, finish);
  function finish(bytes?: Buffer): void {
    cancel();
    socket.off('data', finish).off('close', cancel).pause();
    if (bytes) socket.unshift(bytes);
    arrived();
  }
  socket.on('data', finish).once('close', cancel).resume();
}
