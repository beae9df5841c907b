import type { PageNote, PageState, Sound } from '../terminal/page-notes.js';
import type { TouchScreen } from '../terminal/touch-screen.js';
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

  share(text: string, words: readonly string[] | null): void {
    this.tell({ type: 'share', text, words });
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
