import type { Clock } from '../../kit/rules/clock.js';
import { makeBase64 } from '../../kit/rules/data/base64.js';
import type { Replay } from '../../kit/rules/replay/replay.js';
import { MAX_LOG_PIECE, type TapeName } from '../protocol/to-server.js';
import type { Link } from './link.js';

/** Between the full pieces of a long log, which keeps an upload within what a server takes from one client. */
const PAUSE_MS = 500;

/** One of the server's tapes, on one connection: a game's start, and as much of its log as has been sent. */
export class Upload {
  private sent = 0;
  private pause: Promise<void> | null = null;
  private readonly connection;
  private isReplaced = false;

  constructor(
    private readonly link: Link,
    private readonly clock: Clock,
    readonly tape: TapeName,
    { game, rules, seed, setup }: Pick<Replay, 'game' | 'rules' | 'seed' | 'setup'>,
    /** The log, from so many commands on. */
    private readonly logFrom: (sent: number) => Uint8Array,
  ) {
    this.connection = link.store.getState();
    link.send({ type: 'tape', tape, game, rules, seed, setup: setup ?? null });
  }

  /** Whether the server still has this tape. */
  get isHeld(): boolean {
    return !this.isReplaced && this.link.isUp && this.link.store.getState() === this.connection;
  }

  /** Another game is about to take this tape's name. */
  replace(): void {
    this.isReplaced = true;
  }

  /** Sends the log as far as it goes now. The first piece leaves before this returns. */
  async flush(): Promise<void> {
    while (this.isHeld) {
      if (this.pause) {
        await this.pause;
        continue;
      }
      const piece = this.logFrom(this.sent).subarray(0, MAX_LOG_PIECE);
      if (piece.length > 0) this.link.send({ type: 'log', tape: this.tape, log: makeBase64(piece) });
      this.sent += piece.length;
      if (piece.length < MAX_LOG_PIECE) return;
      this.pause = new Promise<void>((resolve) => this.clock.after(PAUSE_MS, resolve)).then(() => {
        this.pause = null;
      });
    }
  }
}
