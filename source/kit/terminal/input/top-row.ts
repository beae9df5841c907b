import type { KeyEvent } from '../events.js';
import type { Environment } from '../port.js';

/** What AZERTY's keys for 0 to 9 type without Shift. */
const AZERTY = [...'à&é"\'(-è_ç'];

/**
 * Makes AZERTY's top row count as digits. Half of it is punctuation that every layout has, so it takes a sign that the
 * keyboard is AZERTY: the key's place, a French locale, or one of the row's accented letters.
 */
export class TopRow {
  private azerty: boolean;

  constructor({ LC_ALL, LC_CTYPE, LANG }: Environment) {
    this.azerty = /^fr_(FR|BE)/.test(LC_ALL || LC_CTYPE || LANG || '');
  }

  read(event: KeyEvent): KeyEvent {
    const digit = AZERTY.indexOf(event.key);
    if (digit < 0 || (event.place ?? String(digit)) !== String(digit)) return event;
    this.azerty ||= event.place !== undefined || event.key > '\x7f';
    return this.azerty ? { ...event, key: String(digit) } : event;
  }
}
