import type { Socket } from 'node:net';
import type { Cancel } from '../../../kit/rules/clock.js';
import { perSecond, TokenBucket } from '../../lobby/token-bucket.js';
import type { ConnectionContext } from '../connection-context.js';
import type { VisitEnding } from '../endings.js';
import { linger } from '../linger.js';
import { isExchangingKeys, plainDisconnect, sendDisconnect, type Wire } from './wire.js';

// A short key sequence takes about this many times its own length in an encrypted packet.
const WIRE_OVERHEAD = 4;
// Work that a few bytes can ask for, such as a key exchange or a new session, uses up tokens as well.
const COSTLY_WORK_PER_SECOND = 4;
const MAX_UNANSWERED_PINGS = 3;
const NOTHING = Buffer.alloc(0);

/** The most that a session hands to the socket at once. */
export const LARGEST_BURST_BYTES = 32_768;

export interface LinkListener {
  /** A link that was found congested may be so no longer. */
  clear(): void;
  /** Nothing more will be sent or received. */
  down(ending: VisitEnding): void;
}

/** One client's socket: how fast it is read, whether it takes output, whether anyone is there, and how it is closed. */
export class SshLink {
  private wire: Wire | null = null;
  private up = true;
  /** Whether packets are being gathered for an empty socket, until this turn of the event loop has made them all. */
  private gathering = false;
  private awaitingFlush = false;
  private heardFrom = false;
  private cancelPause: Cancel | null = null;
  private cancelPing: Cancel | null = null;
  private readonly bucket: TokenBucket;

  constructor(
    private readonly socket: Socket,
    private readonly context: ConnectionContext,
    private readonly listener: LinkListener,
  ) {
    this.bucket = new TokenBucket(perSecond(context.limits.inputRate * WIRE_OVERHEAD), context.clock);
    socket.setNoDelay(true);
    socket.on('data', (bytes) => this.heard(bytes.length));
    socket.once('end', () => this.drop('gone')).once('close', () => this.drop('gone'));
  }

  /** The client has said that it speaks SSH. */
  attach(wire: Wire): void {
    this.wire = wire;
  }

  /** Whether output would have to wait. If so, `clear` follows. */
  isCongested(): boolean {
    if (!this.up || !this.wire) return false;
    if (this.socket.writableLength <= (this.gathering ? LARGEST_BURST_BYTES : 0)) return isExchangingKeys(this.wire);
    if (!this.awaitingFlush && this.socket.writable) {
      this.awaitingFlush = true;
      // The 'drain' event comes only after a full buffer. An empty write calls back as soon as all before it has left.
      this.socket.write(NOTHING, () => {
        this.awaitingFlush = false;
        this.listener.clear();
      });
    }
    return true;
  }

  /**
   * Left alone, ssh2 makes several system calls for each packet. Here there is one, and it comes after everyone's frames
   * have been drawn and encrypted, as the kernel's work would push theirs out of the processor's caches.
   */
  send(packets: (wire: Wire) => void): void {
    const { socket } = this;
    if (!this.up || !this.wire || !socket.writable) return;
    if (!this.gathering && socket.writableLength === 0) {
      this.gathering = true;
      socket.cork();
      void Promise.resolve().then(this.release);
    }
    packets(this.wire);
  }

  private readonly release = (): void => {
    this.gathering = false;
    this.socket.uncork();
  };

  chargeForCostlyWork(): void {
    this.charge((this.context.limits.inputRate * WIRE_OVERHEAD) / COSTLY_WORK_PER_SECOND);
  }

  keepAlive(unanswered = 0): void {
    this.heardFrom = false;
    this.cancelPing = this.context.clock.after(this.context.limits.keepAliveSeconds * 1000, () => {
      // A client that we have paused has had no chance to answer.
      if (this.heardFrom || this.cancelPause) return this.keepAlive();
      if (unanswered === MAX_UNANSWERED_PINGS) return this.hangUp('silent');
      this.keepAlive(unanswered + 1);
      this.send((wire) => wire.ping());
    });
  }

  /** Tells the client why, and closes. */
  hangUp(ending: VisitEnding): void {
    if (this.wire) this.send((wire) => sendDisconnect(wire, ending));
    else if (this.socket.writable) this.socket.write(plainDisconnect(ending));
    this.drop(ending);
  }

  /** Closes without a word. */
  drop(ending: VisitEnding): void {
    if (!this.up) return;
    this.up = false;
    this.cancelPause?.();
    this.cancelPing?.();
    linger(this.socket, this.context.clock);
    this.listener.down(ending);
  }

  private heard(bytes: number): void {
    this.heardFrom = true;
    // Sessions hold their output back, so this much can only be replies to a client that asks and never reads.
    if (this.socket.writableLength > this.context.limits.backlog + 2 * LARGEST_BURST_BYTES) this.hangUp('stalled');
    else this.charge(bytes);
  }

  /** Stops reading from a client that is ahead of its rate, whatever it sends, so that it slows only itself. */
  private charge(bytes: number): void {
    const waitMs = this.bucket.spend(bytes);
    if (waitMs === 0 || !this.up) return;
    this.socket.pause();
    this.cancelPause?.();
    this.cancelPause = this.context.clock.after(waitMs, () => {
      this.cancelPause = null;
      this.socket.resume();
    });
  }
}
