import type { ReactNode } from 'react';
import type { Session } from '../session.js';

/** A tree of Ink's components that is being drawn. */
export interface Mounted {
  /** Does `work`, and renders what it changed before any later work, so each key meets the screen that the last left. */
  act(work: () => void): void;
  /** Done when every component has cleaned up. */
  unmount(): void | Promise<void>;
}

/** What draws the screens: our compositor, or the stock Ink of an app that embeds them. */
export interface Renderer {
  readonly display: Session['display'];
  /** Whatever the tree throws goes to `fail`. */
  mount(tree: ReactNode, session: Session, fail: (error: unknown) => void): Mounted;
}
