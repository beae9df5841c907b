import { linkTo } from './address.js';
import { element } from './element.js';
import { remember } from './memory.js';
import type { Speaker } from './speaker.js';

const COPIED_MS = 1500;

/** The page's own few buttons. */
export class Bar {
  private readonly share = element('share');
  private shared: readonly string[] = [];

  constructor(speaker: Speaker) {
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
    this.share.onclick = () => this.copy(linkTo(this.shared));
  }

  offer(words: readonly string[] | undefined): void {
    this.shared = words ?? [];
    this.share.hidden = !words;
  }

  private async copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      this.share.textContent = 'Copied';
      setTimeout(() => this.share.replaceChildren('Copy link'), COPIED_MS);
    } catch {
      // A page that is served without TLS has no clipboard.
      prompt('The link to this game', link);
    }
  }
}
