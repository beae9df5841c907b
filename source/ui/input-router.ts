import type { PlayerEvent } from '../terminal/terminal.js';

/** Answers true if it has dealt with the event, which then goes no further. */
export type InputHandler = (event: PlayerEvent) => boolean;

/** Offers each event to the newest component first, so that a dialog comes before the screen under it. */
export class InputRouter {
  private handlers: readonly { readonly rank: number; readonly handle: InputHandler }[] = [];
  private ranks = 0;

  /** Taken at a component's first render, because React runs the effects of children before their parents'. */
  nextRank(): number {
    return this.ranks++;
  }

  listen(rank: number, handle: InputHandler): () => void {
    const handler = { rank, handle };
    this.handlers = [...this.handlers, handler].sort((a, b) => b.rank - a.rank);
    return () => {
      this.handlers = this.handlers.filter((each) => each !== handler);
    };
  }

  dispatch(event: PlayerEvent): void {
    if (this.offer(event)) return;
    // A letter that means nothing here may sit where W, A or D does on another layout.
    if (event.type === 'key' && event.place && /^[a-z]$/.test(event.place) && event.place !== event.key) {
      this.offer({ ...event, key: event.place, text: '' });
    }
  }

  private offer(event: PlayerEvent): boolean {
    return this.handlers.some(({ handle }) => handle(event));
  }
}
