import * as v from 'valibot';
import {
  count,
  type Frozen,
  id,
  listedVisitor,
  matchMessages,
  memberMessage,
  message,
  roomEntry,
  roomNews,
  roomVisitor,
} from '../schemas.js';

// All that servers say to each other.

const listed = { people: v.array(listedVisitor), rooms: v.array(roomEntry), gone: v.array(id) };

const relayMessage = v.variant('type', [
  // A match's owner and a server that follows it.
  ...matchMessages(id),
  message('follow', { match: id }),
  message('unfollow', { match: id }),
  // A member's server and the room's. The first numbers each link.
  message('join', { link: count, room: id, who: roomVisitor }),
  message('tell', { link: count, message: memberMessage }),
  message('news', { link: count, news: roomNews }),
  // To all: what has changed here, which is also the sign of life.
  message('changes', listed),
  // "I know nothing of you, so forget me too. This is who is here." It is answered by a welcome, with who is there.
  message('hello', listed),
  message('welcome', listed),
  message('bye', {}),
]);

const packet = v.object({ from: v.pipe(v.string(), v.regex(/^\w{1,32}$/)), messages: v.array(relayMessage) });

export type RelayMessage = Frozen<v.InferOutput<typeof relayMessage>>;
export type MessageOf<Type extends RelayMessage['type']> = Extract<RelayMessage, { readonly type: Type }>;

export interface Packet {
  readonly from: string;
  readonly messages: readonly RelayMessage[];
}

/** Null for anything that a server of this version would not have sent. */
export function parsePacket(text: string): Packet | null {
  try {
    return v.parse(packet, JSON.parse(text), { abortEarly: true });
  } catch {
    return null;
  }
}
