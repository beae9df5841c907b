/**
 * The one file that reaches beneath ssh2's public API, to the layer that parses and encrypts packets.
 *
 * ssh2's own channel streams cannot be left open to strangers: they buffer megabytes of input, and without limit from
 * a client that ignores its window; spin for ever on a packet size of 0; queue all output during a key exchange; and
 * have no way to tell a client why it was refused. ssh2 is pinned, and `wire.test.ts` looks for each member.
 */
import type { Socket } from 'node:net';
import type { Connection } from 'ssh2';
import { ENDINGS, type VisitEnding } from '../endings.js';
import { hybridExchange } from './hybrid-exchange.js';

const MESSAGE_DISCONNECT = 1;
const MESSAGE_DEBUG = 4;
const MESSAGE_GLOBAL_REQUEST = 80;
const MAX_WAITING_REPLIES = 1000;
const PACKET_HEADER_BYTES = 5;

export interface ChannelOffer {
  readonly type: string;
  readonly sender: number;
  readonly window: number;
  readonly packetSize: number;
}

export interface Window {
  readonly cols: number;
  readonly rows: number;
}

/** The requests that mean something here. Others arrive too, under their own types. */
export type ChannelRequest =
  | { readonly type: 'pty-req'; readonly data: Window & { readonly term: string } }
  | { readonly type: 'window-change'; readonly data: Window }
  | { readonly type: 'env'; readonly data: { readonly name: string; readonly value: string } }
  | { readonly type: 'exec'; readonly data: string }
  | { readonly type: 'shell' };

export interface ChannelMessages {
  open(offer: ChannelOffer): void;
  request(id: number, request: ChannelRequest, wantsReply: boolean): void;
  data(id: number, bytes: Buffer): void;
  widen(id: number, bytes: number): void;
  eof(id: number): void;
  close(id: number): void;
}

/** Each method sends one packet. */
export interface Wire {
  channelOpenConfirm(remoteId: number, id: number, window: number, packetSize: number): void;
  channelOpenFail(remoteId: number, reason: number, description: string): void;
  channelSuccess(remoteId: number): void;
  channelFailure(remoteId: number): void;
  channelData(remoteId: number, bytes: Buffer): void;
  channelExtData(remoteId: number, bytes: Buffer, stream: number): void;
  channelWindowAdjust(remoteId: number, bytes: number): void;
  exitStatus(remoteId: number, code: number): void;
  channelEOF(remoteId: number): void;
  channelClose(remoteId: number): void;
  ping(): void;
  readonly _handlers: object;
  readonly _kexinit: Buffer | undefined;
  readonly _kex: { readonly sessionID?: Buffer } | undefined;
  readonly _queue: readonly unknown[] | undefined;
  readonly _cipher: { allocPacket(payloadBytes: number): Buffer; encrypt(packet: Buffer): void };
}

export function partsOf(client: Connection): { socket: Socket; wire: Wire } {
  const { _sock, _protocol } = client as unknown as { _sock: Socket; _protocol: Wire };
  return { socket: _sock, wire: _protocol };
}

/** Gives the wire the two answers that our patch to ssh2 asks of it during a key exchange. */
export function extendKeyExchange(wire: Wire): void {
  Object.assign(wire, { hybridExchange, passesDuringExchange: (type: number) => passesDuringExchange(wire, type) });
}

/**
 * The first exchange, which ends by setting the session's id, lets nothing else by. In later ones AsyncSSH sends IGNORE
 * and goes on with its channels, as OpenSSH allows. Our replies wait for the new keys, so their number is bounded.
 */
function passesDuringExchange({ _kex, _queue }: Wire, type: number): boolean {
  const isExchange = type > MESSAGE_DEBUG && type < MESSAGE_GLOBAL_REQUEST;
  return Boolean(_kex?.sessionID) && !isExchange && (_queue?.length ?? 0) <= MAX_WAITING_REPLIES;
}

export function takeChannels(wire: Wire, to: ChannelMessages): void {
  const handlers = {
    CHANNEL_OPEN: (_: Wire, offer: ChannelOffer) => to.open(offer),
    CHANNEL_REQUEST: (_: Wire, id: number, type: string, wantsReply: boolean, data: unknown) =>
      to.request(id, { type, data } as ChannelRequest, wantsReply),
    CHANNEL_DATA: (_: Wire, id: number, bytes: Buffer) => to.data(id, bytes),
    CHANNEL_WINDOW_ADJUST: (_: Wire, id: number, bytes: number) => to.widen(id, bytes),
    CHANNEL_EOF: (_: Wire, id: number) => to.eof(id),
    CHANNEL_CLOSE: (_: Wire, id: number) => to.close(id),
  };
  Object.assign(wire._handlers, handlers);
}

export function isExchangingKeys(wire: Wire): boolean {
  return wire._kexinit !== undefined;
}

/** Says goodbye in words, which OpenSSH prints. */
export function sendDisconnect(wire: Wire, ending: VisitEnding): void {
  const payload = disconnectPayload(ending);
  const packet = wire._cipher.allocPacket(payload.length);
  packet.set(payload, PACKET_HEADER_BYTES);
  wire._cipher.encrypt(packet);
}

/** The same goodbye before any key exchange, so that a refusal costs no cryptography (RFC 4253, section 6). */
export function plainDisconnect(ending: VisitEnding): Buffer {
  const payload = disconnectPayload(ending);
  const padding = 4 + (-(PACKET_HEADER_BYTES + payload.length + 4) & 7);
  return Buffer.concat([uint32(1 + payload.length + padding), Buffer.of(padding), payload, Buffer.alloc(padding)]);
}

function disconnectPayload(ending: VisitEnding): Buffer {
  const { code, sentence } = ENDINGS[ending];
  const text = Buffer.from(sentence);
  const noLanguage = uint32(0);
  return Buffer.concat([Buffer.of(MESSAGE_DISCONNECT), uint32(code), uint32(text.length), text, noLanguage]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
