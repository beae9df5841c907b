import type { ReactNode } from 'react';
import type { Clock } from '../../rules/clock.js';
import type { Port, PortListener, Size } from '../../terminal/port.js';
import { ASK } from '../../terminal/sequences.js';
import { StockRenderer } from './stock-renderer.js';

const PLAIN_TERMINAL = '\x1b[?62c';

/** A part of someone else's Ink app, as a terminal. The real one is theirs, so no mode of it is ever changed. */
export class EmbeddedPort implements Port {
  /** Ink draws the frames, so none is wanted as bytes. */
  readonly busy = true;
  readonly renderer: StockRenderer;
  private readonly listener: Promise<PortListener>;
  private listen: (listener: PortListener) => void = () => {};

  constructor(
    public size: Size,
    clock: Clock,
    show: (element: ReactNode) => void,
  ) {
    this.renderer = new StockRenderer(clock, show);
    this.listener = new Promise((resolve) => {
      this.listen = resolve;
    });
  }

  open(listener: PortListener): () => void {
    this.listen(listener);
    return () => {};
  }

  /** The app waits for this one answer before it leaves. */
  write(output: string | Buffer): void {
    if (String(output).includes(ASK.attributes)) this.type(PLAIN_TERMINAL);
  }

  /** Keys that come while the app is still starting are kept for it. */
  readonly type = (keys: string | Buffer): void => {
    void this.listener.then(({ data }) => data(Buffer.from(keys)));
  };

  resize(size: Size): void {
    if (size.columns === this.size.columns && size.rows === this.size.rows) return;
    this.size = size;
    void this.listener.then(({ resize }) => resize());
  }
}
