import { createStore } from 'zustand/vanilla';
import type { TouchLayout, TouchScreen, TouchState } from '../../../kit/terminal/touch-screen.js';
import { element } from '../element.js';
import { ButtonBar } from './button-bar.js';
import { Overlay } from './overlay.js';
import { Wakefulness } from './wakefulness.js';

/** Finds out whether the player uses fingers, and if so shows each screen's choices and actions as buttons. */
export class Touch implements TouchScreen {
  readonly store = createStore<TouchState>(() => ({ isInUse: false, stick: null }));
  private readonly overlay = new Overlay(element('targets'));
  private readonly actions = new ButtonBar(element('actions'));
  private readonly waysOut = new ButtonBar(element('ways-out'));
  private readonly wakefulness = new Wakefulness();
  private readonly pad = element('pad');
  private read: (() => TouchLayout) | null = null;
  private isDue = false;

  constructor() {
    const isPhone = matchMedia('(pointer: coarse)').matches;
    this.use(isPhone);
    // A laptop may have both. The layout changes only once the press is over, so that nothing moves under it.
    addEventListener('pointerup', ({ pointerType }) => this.use(isPhone || pointerType === 'touch'));
    addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && this.store.setState({}));
  }

  show(read: () => TouchLayout): void {
    this.read = read;
    this.refresh();
  }

  /** Call it for each new frame, since a button can move without changing. */
  refresh(): void {
    if (this.isDue || !this.read) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      const { targets = [], actions = [], waysOut = [] } = this.read?.() ?? {};
      this.overlay.show(targets);
      this.actions.show(actions);
      this.waysOut.show(waysOut);
      // A game with a pad is in flight unless a dialog offers something, as it does when paused or over.
      this.wakefulness.want(!this.pad.hidden && targets.length === 0);
    });
  }

  private use(isInUse: boolean): void {
    document.body.classList.toggle('touch', isInUse);
    this.store.setState({ isInUse });
  }
}
