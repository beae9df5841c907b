import type { Farewell } from '../protocol/to-client.js';
import { element } from './element.js';
import { recall, remember } from './memory.js';

/** Servers of two versions behind one balancer must not have the page reload without end. */
const RELOAD_EVERY_MS = 30_000;
const UPDATED = 'The arcade is being updated. This page will reload in a moment.';

/** What the page says while no app is running, and the form for a one-time code. */
export class Notices {
  /** Whether the last command came to its own end, and the player has yet to ask for another. */
  isOfferingArcade = false;
  private readonly notice = element('notice');
  private readonly again = element('again');
  private readonly pairing = element<HTMLDialogElement>('pairing');
  private readonly code = element<HTMLInputElement>('code');

  constructor(connect: (code?: string) => void) {
    this.again.onclick = () => {
      this.isOfferingArcade = false;
      connect();
    };
    element('pair').onclick = () => this.askForCode('');
    this.pairing.onclose = () => this.pairing.returnValue === 'join' && connect(this.code.value);
  }

  get isAsking(): boolean {
    return this.pairing.open;
  }

  show({ sentence, next }: Farewell): void {
    const isWaiting = next === 'retry' || next === 'update';
    this.say(next === 'update' ? UPDATED : next === 'retry' ? `${sentence} Reconnecting…` : sentence, !isWaiting);
    if (next === 'code') this.askForCode(sentence);
    if (next === 'update') reloadSoon();
  }

  /** `isBelow` keeps it clear of what the command printed. */
  offerArcade(isBelow: boolean): void {
    this.say('', true);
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

  private askForCode(why: string): void {
    element('refusal').textContent = why;
    this.code.value = this.pairing.returnValue = '';
    if (!this.pairing.open) this.pairing.showModal();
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
