import type { ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';

interface Route {
  readonly id: number;
  readonly screen: ReactNode;
}

/** The stack of open screens. Those underneath keep their state, but show nothing and hear nothing. */
export class Navigator {
  readonly pages = createStore<readonly Route[]>(() => []);
  private opened = 0;

  /** `onEmpty` is called in place of going back from the only screen. */
  constructor(private readonly onEmpty: () => void) {}

  readonly open = (screen: ReactNode): void => this.show(this.pages.getState(), screen);

  readonly replace = (screen: ReactNode): void => this.show(this.pages.getState().slice(0, -1), screen);

  readonly back = (): void => {
    const under = this.pages.getState().slice(0, -1);
    if (under.length > 0) this.pages.setState(under, true);
    else this.onEmpty();
  };

  private show(under: readonly Route[], screen: ReactNode): void {
    this.pages.setState([...under, { id: this.opened++, screen }], true);
  }
}
