import type { Stats } from '../monitor/stats.js';
import type { Stream, VisitChannel } from '../visit/visit-channel.js';
import { LARGEST_BURST_BYTES, type SshLink } from './link.js';
import type { ChannelOffer } from './wire.js';

/** The most input that a client may send before the app has taken any. */
const INPUT_WINDOW_BYTES = 32_768;
const EXTENDED_DATA_STDERR = 1;

type State =
  { readonly is: 'open' } | { readonly is: 'finishing'; readonly exitCode: number } | { readonly is: 'closed' };

/** Flow control for one SSH channel, in both directions (RFC 4254, section 5). */
export class Channel implements VisitChannel {
  onDrain = () => {};
  backlog = 0;
  private state: State = { is: 'open' };
  private queue: { readonly stream: Stream; bytes: Buffer }[] = [];
  private owesDrain = false;
  private outputWindow: number;
  private inputWindow = INPUT_WINDOW_BYTES;
  private inputTaken = 0;
  private readonly remoteId: number;
  private readonly packetSize: number;

  constructor(
    private readonly link: SshLink,
    id: number,
    offer: ChannelOffer,
    private readonly stats: Stats,
  ) {
    this.remoteId = offer.sender;
    this.outputWindow = offer.window;
    this.packetSize = Math.min(offer.packetSize, LARGEST_BURST_BYTES);
    link.send((wire) => wire.channelOpenConfirm(this.remoteId, id, INPUT_WINDOW_BYTES, INPUT_WINDOW_BYTES));
  }

  isBusy(): boolean {
    const busy = this.state.is !== 'closed' && (this.link.isCongested() || this.backlog > 0);
    this.owesDrain ||= busy;
    return busy;
  }

  write(stream: Stream, bytes: Buffer): void {
    if (this.state.is !== 'open' || bytes.length === 0) return;
    this.queue.push({ stream, bytes });
    this.backlog += bytes.length;
    this.flush();
    this.isBusy();
  }

  /** The client has room for more. */
  widen(bytes: number): void {
    this.outputWindow += bytes;
    this.resume();
  }

  resume(): void {
    this.flush();
    if (this.isBusy() || !this.owesDrain) return;
    this.owesDrain = false;
    this.onDrain();
  }

  /** Counts input in. False if the client has sent more than it was allowed. */
  admit(bytes: number): boolean {
    this.inputWindow -= bytes;
    return this.inputWindow >= 0;
  }

  /** The app has taken some input, so the client may send as much again. */
  release(bytes: number): void {
    this.inputTaken += bytes;
    if (this.inputTaken < INPUT_WINDOW_BYTES / 2 || this.state.is === 'closed') return;
    this.link.send((wire) => wire.channelWindowAdjust(this.remoteId, this.inputTaken));
    this.inputWindow += this.inputTaken;
    this.inputTaken = 0;
  }

  reply(granted: boolean): void {
    if (this.state.is === 'closed') return;
    this.link.send((wire) => (granted ? wire.channelSuccess(this.remoteId) : wire.channelFailure(this.remoteId)));
  }

  finish(exitCode: number): void {
    if (this.state.is !== 'open') return;
    this.state = { is: 'finishing', exitCode };
    this.flush();
  }

  /** Closes now, and forgets unsent output. */
  close(): void {
    const { state, remoteId } = this;
    if (state.is === 'closed') return;
    this.state = { is: 'closed' };
    this.link.send((wire) => {
      if (state.is === 'finishing') wire.exitStatus(remoteId, state.exitCode);
      wire.channelEOF(remoteId);
      wire.channelClose(remoteId);
    });
    this.queue = [];
    this.backlog = 0;
    this.resume();
  }

  private flush(): void {
    for (let next = this.queue[0]; next && this.outputWindow > 0 && !this.link.isCongested(); next = this.queue[0]) {
      const { stream } = next;
      const packet = next.bytes.subarray(0, Math.min(this.outputWindow, this.packetSize));
      if (packet.length === next.bytes.length) this.queue.shift();
      else next.bytes = next.bytes.subarray(packet.length);
      this.outputWindow -= packet.length;
      this.backlog -= packet.length;
      this.stats.bytesSent += packet.length;
      this.link.send((wire) => {
        if (stream === 'stdout') wire.channelData(this.remoteId, packet);
        else wire.channelExtData(this.remoteId, packet, EXTENDED_DATA_STDERR);
      });
    }
    if (this.state.is === 'finishing' && this.backlog === 0) this.close();
  }
}
