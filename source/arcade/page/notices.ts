import type { Farewell } from '../server/web/protocol.js';
import { element } from './element.js';

/** What the page says while it has no visit, and the form for a one-time code. */
export class Notices {
  private readonly notice = element('notice');
  private readonly again = element('again');
  private readonly pairing = element<HTMLDialogElement>('pairing');
  private readonly code = element<HTMLInputElement>('code');

  constructor(connect: (code?: string) => void) {
    this.again.onclick = () => connect();
    element('pair').onclick = () => this.askForCode('');
    this.pairing.onclose = () => this.pairing.returnValue === 'join' && connect(this.code.value);
  }

  get isAsking(): boolean {
    return this.pairing.open;
  }

  show({ sentence, next }: Farewell): void {
    element('sentence').textContent = next === 'retry' ? `${sentence} Reconnecting…` : sentence;
    this.notice.hidden = false;
    this.again.hidden = next === 'retry';
    if (next === 'wait') this.again.focus();
    if (next === 'code') this.askForCode(sentence);
  }

  hide(): void {
    this.notice.hidden = true;
  }

  private askForCode(why: string): void {
    element('refusal').textContent = why;
    this.code.value = this.pairing.returnValue = '';
    if (!this.pairing.open) this.pairing.showModal();
  }
}
