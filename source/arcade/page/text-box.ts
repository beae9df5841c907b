import type { TextQuestion } from '../../kit/terminal/page-notes.js';
import { element } from './element.js';

/** The page's one input box. What it holds is the answer, so dead keys, input methods and pasting all work. */
export class TextBox {
  private readonly dialog = element<HTMLDialogElement>('question');
  private readonly input = element<HTMLInputElement>('answer');
  private question: TextQuestion | null = null;

  constructor(private readonly picture: HTMLElement) {
    const { dialog, input } = this;
    // Rewriting the box in the middle of a composition would end it.
    input.addEventListener('input', (event) => (event as InputEvent).isComposing || this.tidy());
    input.addEventListener('compositionend', () => this.tidy());
    // The Enter that opened the box may still be down.
    input.onkeydown = ({ key, repeat }) => !(key === 'Enter' && repeat);
    // A click beside the box, such as the end of the one that opened it, must not take the caret away.
    addEventListener('mousedown', (event) => {
      if (this.isOpen && !input.form?.contains(event.target as Node)) event.preventDefault();
    });
    dialog.onsubmit = (event) => {
      event.preventDefault();
      this.tidy();
      this.close()?.onDone(input.value);
    };
    dialog.oncancel = element('cancel').onclick = () => this.cancel();
  }

  get isOpen(): boolean {
    return this.question !== null;
  }

  /** Asks in place of any question that is open. Null takes that one away, unanswered. */
  ask(question: TextQuestion | null): void {
    if (question) this.open(question);
    else this.close();
  }

  cancel(): void {
    this.close()?.onCancel();
  }

  private open(question: TextQuestion): void {
    const { dialog, input, picture } = this;
    const { label, verb, kind, about = '', text = '' } = question;
    this.question = question;
    element('label').textContent = label;
    element('about').textContent = about;
    element('verb').textContent = verb;
    input.value = text;
    input.inputMode = kind === 'number' ? 'numeric' : 'text';
    input.autocapitalize = kind === 'name' ? 'words' : 'off';
    // A phone's keyboard may shrink the window until no screen fits, and the screen that asked would then close.
    Object.assign(picture.style, { width: `${picture.clientWidth}px`, height: `${picture.clientHeight}px` });
    if (!dialog.open) dialog.showModal();
    input.focus();
    input.select();
  }

  private close(): TextQuestion | null {
    const { question } = this;
    this.question = null;
    this.dialog.close();
    Object.assign(this.picture.style, { width: '', height: '' });
    return question;
  }

  private tidy(): void {
    const { input, question } = this;
    const tidied = question?.tidy(input.value) ?? input.value;
    if (tidied === input.value) return;
    const caret = question?.tidy(input.value.slice(0, input.selectionStart ?? undefined)).length ?? null;
    input.value = tidied;
    input.setSelectionRange(caret, caret);
  }
}
