import { hashOf } from '../lobby/invitation.js';

/** The address of this page that runs a command. */
export function linkTo(words: readonly string[]): string {
  return location.origin + location.pathname + (words.length > 0 ? hashOf(words) : '');
}
