import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import { messageOf } from '../../../kit/rules/refusal.js';
import type { Rules } from '../../../kit/rules/rules.js';
import { startTicker } from '../../../kit/rules/ticker.js';
import { serverOf } from '../home-server.js';
import type { Lobby } from '../lobby.js';
import { type MessageOf, parsePacket, type RelayMessage } from './messages.js';
import { Outbox } from './outbox.js';
import { Peer } from './peer.js';
import type { Relay, RelayListener } from './relay.js';

/** Changes go out this often, and a sign of life every so many beats, whatever has changed. */
const BEATS = { perSecond: 5, toSignOfLife: 5 };
/** A server that has said nothing for so long is taken for dead. */
export const SILENT_MS = 5000;
const COMPLAIN_EVERY_MS = 60_000;

export interface FederationOptions {
  readonly games: readonly Rules[];
  readonly clock: Clock;
  log(event: string, fields?: Record<string, string>): void;
}

/** Makes one lobby of this server's and of every other on a relay. Without the relay, this one carries on alone. */
export class Federation implements RelayListener {
  isUp = false;
  readonly totals = { sent: 0, sentBytes: 0, heard: 0, heardBytes: 0, refused: 0 };
  private readonly peers = new Map<string, Peer>();
  private readonly changed = new Set<string>();
  private readonly outbox = new Outbox((to, messages) => this.deliver(to, messages));
  private readonly stopBeating: Cancel;
  private beats = 0;
  private links = 0;
  /** The causes that have been logged since the relay was last up. */
  private readonly troubles = new Set<string>();
  private complainedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly lobby: Lobby,
    private readonly relay: Relay,
    private readonly options: FederationOptions,
  ) {
    let rooms = lobby.roomsHere;
    lobby.directory.onEntry = (id) => {
      if (lobby.owns(id)) this.changed.add(id);
      // A new room's code may be tried on another server before the next beat.
      if (lobby.roomsHere > rooms && lobby.directory.rooms.get(id)) this.postChanges();
      rooms = lobby.roomsHere;
    };
    this.stopBeating = startTicker(options.clock, BEATS.perSecond, () => this.beat());
    relay.open(lobby.server, this);
  }

  get servers(): number {
    return this.peers.size;
  }

  up(): void {
    this.isUp = true;
    this.troubles.clear();
    this.options.log('relay-up');
    this.outbox.post(null, { type: 'hello', ...this.listed() });
  }

  down(why: string): void {
    this.isUp = false;
    if (!this.troubles.has(why)) this.options.log('relay-down', { why });
    this.troubles.add(why);
    for (const server of this.peers.keys()) this.forget(server);
  }

  hear(text: string): void {
    if (!this.isUp) return;
    this.totals.heard++;
    this.totals.heardBytes += Buffer.byteLength(text);
    const packet = parsePacket(text);
    if (!packet) this.refuse('a message is not one that this version sends');
    else if (packet.from !== this.lobby.server)
      for (const message of packet.messages) this.receive(packet.from, message);
  }

  async close(): Promise<void> {
    this.stopBeating();
    this.outbox.post(null, { type: 'bye' });
    this.outbox.flush();
    this.isUp = false;
    for (const server of this.peers.keys()) this.forget(server);
    await this.relay.close();
  }

  private receive(from: string, message: RelayMessage): void {
    const peer = this.peers.get(from);
    if (peer) peer.heardAt = this.options.clock.now();
    if (message.type === 'bye') this.forget(from);
    else if (message.type === 'hello') {
      this.forget(from);
      this.outbox.post(from, { type: 'welcome', ...this.listed() });
      this.list(from, message);
    } else if (message.type === 'welcome' || (peer && message.type === 'changes')) this.list(from, message);
    // It believes that we know it, so we took it for dead too soon.
    else if (message.type === 'changes') this.outbox.post(from, { type: 'hello', ...this.listed() });
    else peer?.receive(message);
  }

  /** A server speaks only for its own people and rooms. */
  private list(server: string, { people, rooms, gone }: MessageOf<'changes' | 'hello' | 'welcome'>): void {
    const ids = [...people, ...rooms.map(({ listing }) => listing)].map(({ id }) => id);
    if (![...ids, ...gone].every((id) => serverOf(id) === server)) {
      this.refuse("a server spoke of another's players");
      return;
    }
    if (!this.peers.has(server)) this.meet(server);
    const { directory } = this.lobby;
    for (const visitor of people) directory.people.put(visitor.id, visitor);
    for (const entry of rooms) directory.rooms.put(entry.listing.id, entry);
    for (const id of gone) directory.remove(id);
  }

  private meet(server: string): void {
    const { games, clock, log } = this.options;
    const send = (message: RelayMessage) => this.outbox.post(server, message);
    const refuse = (error: unknown) => this.refuse(messageOf(error));
    const peer = new Peer({ games, clock, send, refuse, here: this.lobby, nextLink: () => ++this.links }, clock.now());
    this.peers.set(server, peer);
    this.lobby.peers.set(server, peer);
    log('server-met', { server });
  }

  private forget(server: string): void {
    const peer = this.peers.get(server);
    if (!peer) return;
    const { directory, peers } = this.lobby;
    this.peers.delete(server);
    peers.delete(server);
    for (const id of directory.ids()) if (serverOf(id) === server) directory.remove(id);
    peer.lose();
    this.options.log('server-lost', { server });
  }

  private beat(): void {
    const now = this.options.clock.now();
    for (const [server, { heardAt }] of this.peers) if (now - heardAt > SILENT_MS) this.forget(server);
    if (++this.beats >= BEATS.toSignOfLife || this.changed.size > 0) this.postChanges();
  }

  private postChanges(): void {
    this.outbox.post(null, { type: 'changes', ...this.listed([...this.changed]) });
    this.changed.clear();
    this.beats = 0;
  }

  private listed(ids = this.lobby.directory.ids().filter((id) => this.lobby.owns(id))) {
    const { people, rooms } = this.lobby.directory;
    return {
      people: ids.flatMap((id) => people.get(id) ?? []),
      rooms: ids.flatMap((id) => rooms.get(id) ?? []),
      gone: ids.filter((id) => !people.get(id) && !rooms.get(id)),
    };
  }

  private deliver(to: string | null, messages: readonly RelayMessage[]): void {
    if (!this.isUp) return;
    const text = JSON.stringify({ from: this.lobby.server, messages });
    this.totals.sent++;
    this.totals.sentBytes += Buffer.byteLength(text);
    this.relay.send(to, text);
  }

  private refuse(why: string): void {
    const now = this.options.clock.now();
    this.totals.refused++;
    if (now - this.complainedAt < COMPLAIN_EVERY_MS) return;
    this.complainedAt = now;
    this.options.log('relay-refused', { why });
  }
}
