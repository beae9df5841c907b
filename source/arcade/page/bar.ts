import type { Shared } from '../../kit/terminal/page-notes.js';
import { element } from './element.js';
import { remember } from './memory.js';
import type { Speaker } from './speaker.js';

/** The page's own few buttons. */
export class Bar {
  private readonly share = element('share');

  constructor(
    speaker: Speaker,
    private readonly onShare: (shared: Shared) => void,
  ) {
    // A button that took the focus would take Space and Enter from the game.
    element('bar').onmousedown = ({ target }) => !(target instanceof HTMLButtonElement);
    const sound = element('sound');
    const label = () => sound.replaceChildren(speaker.muted ? 'Sound off' : 'Sound on');
    label();
    sound.onclick = () => {
      speaker.muted = !speaker.muted;
      remember('localStorage', 'muted', String(speaker.muted));
      speaker.wake();
      label();
    };
  }

  offer(shared: Shared | undefined): void {
    this.share.hidden = !shared;
    this.share.onclick = () => shared && this.onShare(shared);
  }
}
