import type { PageNote, PageState, Shared, Sound, TextQuestion } from '../../terminal/page-notes.js';
import type { TouchScreen } from '../../terminal/touch-screen.js';
import { TouchTargets } from './touch-targets.js';

/** The page around a browser's terminal, as views see it. */
export class BrowserPage {
  readonly touch: TouchTargets | undefined;
  private readonly claims = new Set<Partial<PageState>>();
  private told = '{}';

  constructor(
    private readonly tell: (note: PageNote) => void,
    touch?: TouchScreen,
  ) {
    this.touch = touch && new TouchTargets(touch);
  }

  play(sounds: readonly Sound[]): void {
    if (sounds.length > 0) this.tell({ type: 'sounds', sounds });
  }

  /** Opens the share sheet, or copies. A browser allows that only just after a key or a tap. */
  share(shared: Shared): void {
    this.tell({ type: 'share', shared });
  }

  /** Opens the page's input box, until what this returns is called. */
  ask(question: TextQuestion): () => void {
    this.tell({ type: 'question', question });
    return () => this.tell({ type: 'question', question: null });
  }

  /** Holds until what it returns is called. A later claim hides an earlier one. */
  claim(state: Partial<PageState>): () => void {
    this.claims.add(state);
    this.tellSoon();
    return () => {
      this.claims.delete(state);
      this.tellSoon();
    };
  }

  /** After the commit, in which one screen may let go of what the next takes up. */
  private tellSoon(): void {
    queueMicrotask(() => {
      const state: Partial<PageState> = Object.assign({}, ...this.claims);
      if (JSON.stringify(state) === this.told) return;
      this.told = JSON.stringify(state);
      this.tell({ type: 'state', state });
    });
  }
}
