import { element } from './element.js';

const SHOWN_MS = 3000;

/** Says something for a moment, over whatever is shown. */
export function toast(sentence: string): void {
  const line = Object.assign(document.createElement('p'), { textContent: sentence });
  element('toast').replaceChildren(line);
  setTimeout(() => line.remove(), SHOWN_MS);
}
