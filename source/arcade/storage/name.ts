/** In characters. A wide one takes two columns. */
export const MAX_NAME_LENGTH = 16;

// Whole escape sequences go, so that a coloured name does not leave "[31m" behind.
const ESCAPE_SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))/g;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}]/gu;
// A mark with nothing under it lands on the screen's own text, and a tower of them climbs into other rows.
const STRAY_MARKS = /(?<=^| |\p{M}{2})\p{M}+/gu;

/** A name fit for a screen and a log, which may be empty. Quotes and any script's letters stay as they are. */
export function cleanName(text: string): string {
  const visible = text.slice(0, 1000).replace(ESCAPE_SEQUENCE, '').replace(/\s/g, ' ').replace(INVISIBLE, '');
  const tidy = visible.normalize('NFC').replace(STRAY_MARKS, '').replace(/ +/g, ' ').trim();
  return [...tidy].slice(0, MAX_NAME_LENGTH).join('').trim();
}

/** What names have in common when they differ only in case, width, accents, spaces or punctuation. */
export function likenessOf(name: string): string {
  const folded = cleanName(name).normalize('NFKD').toLowerCase();
  return folded.replace(/\p{P}|\p{Z}|[\u0300-\u036f]/gu, '') || folded;
}

/** What a player without a name is called. */
export const ANONYMOUS = 'Anonymous';

/** What a browser's player is called until they choose, as two newcomers in one room must be told apart. */
export const standInName = (player: string) => `player-${player.replace(/[^a-z\d]/gi, '').slice(-3)}`;

/** Whether a name could be taken for one that the arcade gives out, such as "guest 1", "bot A" or "hard bot". */
export function isReserved(name: string): boolean {
  const isBot = /^bot /i.test(cleanName(name).normalize('NFKD'));
  return isBot || /^(guest\d+|(easy|fair|hard)bot|anonymous|you)$/.test(likenessOf(name));
}
