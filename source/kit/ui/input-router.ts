import type { KeyEvent } from '../terminal/events.js';
import type { PlayerEvent } from '../terminal/terminal.js';

/** Answers true if it has dealt with the event, which then goes no further. */
export type InputHandler = (event: PlayerEvent) => boolean;

interface Listener {
  readonly rank: number;
  readonly handle: InputHandler;
  readonly only: PlayerEvent['type'] | undefined;
}

/** A key as it came, then by its name alone, then as the letter that a US keyboard has in its place. */
function readingsOf(event: KeyEvent): KeyEvent[] {
  if (!event.place || event.place === event.key || !/^[a-z]$/.test(event.place)) return [event];
  const { place, ...placeless } = event;
  const again = { ...placeless, text: '', reread: true } as const;
  return [event, again, { ...again, key: place }];
}

/** Offers each event to the newest component first, so that a dialog comes before the screen under it. */
export class InputRouter {
  private handlers: readonly Listener[] = [];
  private ranks = 0;

  /** Taken at a component's first render, because React runs the effects of children before their parents'. */
  nextRank(): number {
    return this.ranks++;
  }

  listen(rank: number, handle: InputHandler, only?: PlayerEvent['type']): () => void {
    const handler = { rank, handle, only };
    this.handlers = [...this.handlers, handler].sort((a, b) => b.rank - a.rank);
    return () => {
      this.handlers = this.handlers.filter((each) => each !== handler);
    };
  }

  /** Answers whether anything had a use for the event. */
  dispatch(event: PlayerEvent): boolean {
    return (event.type === 'key' ? readingsOf(event) : [event]).some((reading) => this.offer(reading));
  }

  private offer(event: PlayerEvent): boolean {
    for (const { handle, only = event.type } of this.handlers) if (only === event.type && handle(event)) return true;
    return false;
  }
}
