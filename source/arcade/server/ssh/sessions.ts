import type { ConnectionContext } from '../connection-context.js';
import type { Visitor } from '../visit/visit.js';
import { Channel } from './channel.js';
import type { SshLink } from './link.js';
import { Session, type SessionOwner } from './session.js';
import type { ChannelMessages, ChannelOffer, ChannelRequest } from './wire.js';

const ADMINISTRATIVELY_PROHIBITED = 1;
// Smaller packets would multiply the cost of every frame.
const SMALLEST_PACKET_BYTES = 1024;

/** The channels of one connection. It decides which may open, and passes each message to its session. */
export class Sessions implements ChannelMessages {
  private readonly byId = new Map<number, Session>();
  private nextId = 0;

  constructor(
    private readonly link: SshLink,
    private readonly visitor: Visitor,
    private readonly context: ConnectionContext,
    private readonly owner: SessionOwner & { readonly isLeaving: boolean },
  ) {}

  /** The sessions whose channel is open or whose visit is still running. */
  current(): Session[] {
    for (const [id, session] of this.byId) if (session.isOver) this.byId.delete(id);
    return [...this.byId.values()];
  }

  open(offer: ChannelOffer): void {
    this.link.chargeForCostlyWork();
    const objection = this.objectionTo(offer);
    if (objection) {
      this.context.log('channel-refused', { type: offer.type.slice(0, 64), reason: objection });
      this.link.send((wire) => wire.channelOpenFail(offer.sender, ADMINISTRATIVELY_PROHIBITED, objection));
      return;
    }
    const id = this.nextId++;
    const channel = new Channel(this.link, id, offer, this.context.stats);
    this.byId.set(id, new Session(channel, this.visitor, this.context, this.owner));
  }

  request(id: number, request: ChannelRequest, wantsReply: boolean): void {
    if (!this.owner.isLeaving) this.byId.get(id)?.request(request, wantsReply);
  }

  data(id: number, bytes: Buffer): void {
    this.byId.get(id)?.receive(bytes);
  }

  widen(id: number, bytes: number): void {
    this.byId.get(id)?.channel.widen(bytes);
  }

  eof(id: number): void {
    this.byId.get(id)?.receiveEnd();
  }

  close(id: number): void {
    this.byId.get(id)?.close('gone');
  }

  private objectionTo({ type, packetSize }: ChannelOffer): string | null {
    const { channels } = this.context.limits;
    if (type !== 'session') return 'The arcade forwards nothing.';
    if (this.owner.isLeaving) return 'This connection is closing.';
    if (packetSize < SMALLEST_PACKET_BYTES) return `Packets of ${SMALLEST_PACKET_BYTES} bytes must be allowed.`;
    if (this.current().length >= channels) return `Too many sessions on one connection: the limit is ${channels}.`;
    return null;
  }
}
