import { printable } from '../../../kit/rules/text/printable.js';
import type { Venue } from '../venue.js';

const LONGEST = 200;
const PLAIN = /^[\w./:@+-]+$/;

const quoted = (word: string) => (PLAIN.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The line that runs a command of ours in a friend's shell, or null if it could not be copied from a screen. */
export function lineToShare(
  words: readonly string[] | null | undefined,
  venue: Pick<Venue, 'invitationTo'>,
): string | null {
  if (!words) return null;
  const command = words.map(quoted).join(' ');
  if (printable(command, LONGEST) !== command) return null;
  // Quotes would be lost on the way through ssh.
  const onServer = words.every((word) => PLAIN.test(word)) ? venue.invitationTo?.(words) : undefined;
  return onServer?.line ?? `npx arcade-tui ${command}`;
}
