import { element } from './element.js';

/** Lines that are kept on show. A script prints without end. */
const MAX_PIECES = 2000;

/** Standard input and output, for commands that print lines: scores, help, a refusal, or play with `--plain`. */
export class Transcript {
  private readonly box = element('transcript');
  private readonly log = element('log');
  private readonly form = element<HTMLFormElement>('prompt');
  private readonly line = element<HTMLInputElement>('line');
  private typed: string[] = [];
  private wake = () => {};

  constructor() {
    this.form.onsubmit = (event) => {
      event.preventDefault();
      const text = `${this.line.value}\n`;
      this.line.value = '';
      this.write(text);
      this.typed.push(text);
      this.wake();
    };
  }

  get isShown(): boolean {
    return !this.box.hidden;
  }

  readonly write = (text: string): boolean => {
    this.box.hidden = false;
    this.log.append(text);
    if (this.log.childNodes.length > MAX_PIECES) this.log.firstChild?.remove();
    if (!this.form.hidden) this.form.scrollIntoView();
    return true;
  };

  clear(): void {
    this.box.hidden = true;
    this.log.replaceChildren();
    this.typed = [];
  }

  /** The lines that the player types, until `stop`. */
  async *read(stop: AbortSignal): AsyncGenerator<string> {
    this.box.hidden = this.form.hidden = false;
    this.line.focus();
    stop.addEventListener('abort', () => {
      this.form.hidden = true;
      this.wake();
    });
    while (!stop.aborted) {
      const text = this.typed.shift();
      if (text !== undefined) yield text;
      else await new Promise<void>((resolve) => Object.assign(this, { wake: resolve }));
    }
  }
}
