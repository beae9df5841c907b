export interface RelayListener {
  hear(text: string): void;
  /** Between `up` and `down` nothing is lost, and what one server sends arrives in order. */
  up(): void;
  down(why: string): void;
}

/** Publish and subscribe, which is all that servers need to be one arcade. */
export interface Relay {
  /** Hears what is sent to this server or to all, and keeps trying for as long as the relay is away. */
  open(server: string, listener: RelayListener): void;
  /** To one server, or with null to all. */
  send(to: string | null, text: string): void;
  close(): Promise<void>;
}
