import type { VisitEnding } from '../endings.js';

/** Running figures of one server. */
export class Stats {
  accepting = true;
  connections = 0;
  /** Connections that have not yet logged in. */
  handshakes = 0;
  visits = 0;
  connectionsEver = 0;
  visitsEver = 0;
  /** Output to players, before encryption. */
  bytesSent = 0;
  /** Connections by how they ended, those turned away at the door included. */
  readonly endings: Partial<Record<VisitEnding, number>> = {};

  countEnding(ending: VisitEnding): void {
    this.endings[ending] = (this.endings[ending] ?? 0) + 1;
  }
}
