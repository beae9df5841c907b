import type { Farewell } from '../protocol/to-client.js';
import { element } from './element.js';
import { recall, remember } from './memory.js';

/** Servers of two versions behind one balancer must not have the page reload without end. */
const RELOAD_EVERY_MS = 30_000;
const UPDATED = 'The arcade is being updated. This page will reload in a moment.';

/** What the page says while no app is running, and its way on. */
export class Notices {
  /** Whether the last command came to its own end, and the player has yet to ask for another. */
  isOfferingArcade = false;
  private hasCrashed = false;
  private readonly notice = element('notice');
  private readonly again = element('again');

  constructor(goOn: () => void) {
    this.again.onclick = () => {
      this.isOfferingArcade = false;
      // A part of the page that failed to load is fetched again only by a reload.
      if (this.hasCrashed) location.reload();
      else goOn();
    };
  }

  /** Answers with what to tell the player. */
  readonly noteCrash = (error: unknown): string => {
    reportError(error);
    this.hasCrashed = true;
    return 'Sorry, something went wrong in the arcade.';
  };

  show({ sentence, next }: Farewell): void {
    const isWaiting = next === 'retry' || next === 'update';
    this.say(next === 'update' ? UPDATED : next === 'retry' ? `${sentence} Reconnecting…` : sentence, !isWaiting);
    if (next === 'update') reloadSoon();
  }

  /** `isBelow` keeps it clear of what the command printed. */
  offerArcade(sentence: string, isBelow: boolean): void {
    this.say(sentence, true);
    this.notice.classList.toggle('below', isBelow);
    this.isOfferingArcade = true;
  }

  hide(): void {
    this.notice.hidden = true;
    this.notice.classList.remove('below');
    this.isOfferingArcade = false;
  }

  private say(sentence: string, offersArcade: boolean): void {
    element('sentence').textContent = sentence;
    this.notice.hidden = false;
    this.again.hidden = !offersArcade;
    if (offersArcade) this.again.focus();
  }
}

function reloadSoon(): void {
  const sinceMs = Date.now() - Number(recall('sessionStorage', 'reloaded'));
  setTimeout(
    () => {
      remember('sessionStorage', 'reloaded', String(Date.now()));
      location.reload();
    },
    Math.min(RELOAD_EVERY_MS, Math.max(0, RELOAD_EVERY_MS - sinceMs)),
  );
}
