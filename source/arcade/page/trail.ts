import { linkTo } from './address.js';

/** What Back and Forward lead to. */
export interface TrailListener {
  /** Presses the app's own Back. Answers false if no app is running. */
  back(): boolean;
  /** The address now names some other command. */
  open(): void;
}

/** How many screens lay over the menu at this entry of the history. An address that the player typed has no state. */
const depthOfEntry = (): number | undefined => history.state?.depth;

/** Keeps one entry in the browser's history for each open screen, so that its Back is the app's. */
export class Trail {
  private at = depthOfEntry() ?? 0;
  private wanted: { readonly depth: number; readonly words: readonly string[] } | null = null;
  /** Whether a move that we asked for is under way. */
  private isMoving = false;

  constructor(private readonly listener: TrailListener) {
    addEventListener('popstate', () => this.hear());
  }

  /** `words` are the command that comes back to the screen on top. */
  show(depth: number, words: readonly string[]): void {
    this.wanted = { depth, words };
    if (this.isMoving) return;
    if (depth < this.at) this.move(depth - this.at);
    else this.write(depth, words);
  }

  private write(depth: number, words: readonly string[]): void {
    // Someone who came by a link has the menu behind it.
    if (this.at === 0 && depth > 0) history.replaceState({ depth: 0 }, '', linkTo([]));
    while (this.at < depth) history.pushState({ depth: ++this.at }, '', linkTo(words));
    if (location.href !== linkTo(words) || depthOfEntry() !== depth) history.replaceState({ depth }, '', linkTo(words));
  }

  private move(entries: number): void {
    this.isMoving = true;
    history.go(entries);
  }

  private hear(): void {
    const [from, to, wasMoving] = [this.at, depthOfEntry(), this.isMoving];
    this.at = to ?? 0;
    this.isMoving = false;
    if (to === undefined) this.listener.open();
    else if (wasMoving) this.catchUp();
    else if (to < from && this.listener.back()) this.settle(from);
    // Only a screen with an address can be opened again by Forward.
    else if (to > from && location.hash === '') this.catchUp();
    else this.listener.open();
  }

  /** Once the app has answered Back, brings the history into line with it. */
  private settle(from: number): void {
    this.isMoving = true;
    setTimeout(() => {
      this.isMoving = false;
      // Back may only have closed a dialog. Browsers skip an entry that is pushed without a tap, so return to the old one.
      const depth = Math.min(from, this.wanted?.depth ?? 0);
      if (depth > this.at) this.move(depth - this.at);
      else this.catchUp();
    });
  }

  private catchUp(): void {
    if (this.wanted) this.show(this.wanted.depth, this.wanted.words);
  }
}
