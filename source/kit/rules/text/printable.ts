// Controls, line breaks, invisible formatting such as a change of direction, and halves of characters.
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Someone else's text, made safe for one line of a screen or a log, and cut to `most` characters. */
export function printable(text: string, most = Number.POSITIVE_INFINITY): string {
  const characters = [...text.replace(UNPRINTABLE, '?')];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : characters.join('');
}

/** Characters as JSON's `\u` escapes. */
export function escapedInJson(characters: string): string {
  return characters.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
