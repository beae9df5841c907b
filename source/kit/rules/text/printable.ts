// Controls, line breaks, invisible formatting such as a change of direction, and halves of characters.
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Someone else's text, made safe for one line of a screen or a log, and cut to `most` characters. */
export function printable(text: string, most = Number.POSITIVE_INFINITY): string {
  const characters = [...text.replace(UNPRINTABLE, '?')];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : characters.join('');
}
