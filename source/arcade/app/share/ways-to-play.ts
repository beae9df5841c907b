import { printable } from '../../../kit/rules/text/printable.js';
import type { Venue } from '../venue.js';

const LONGEST = 200;
const PLAIN = /^[\w./:@+-]+$/;

const quoted = (word: string) => (PLAIN.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** How a friend runs the command of these words: in a shell and, where this server has a page, in a browser. */
export function waysToPlay(words: readonly string[] | null, venue: Pick<Venue, 'invitationTo'>): string[] {
  if (!words) return [];
  const command = words.map(quoted).join(' ');
  if (printable(command, LONGEST) !== command) return [];
  const { line, link } = venue.invitationTo?.(words) ?? {};
  // Quotes would be lost on the way through ssh.
  const inShell = line && words.every((word) => PLAIN.test(word)) ? line : `npx arcade-tui ${command}`.trimEnd();
  return link ? [inShell, link] : [inShell];
}
