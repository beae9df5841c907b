import { hashOf } from '../lobby/invitation.js';

const MAX_HASH_LENGTH = 500;

/** The command that the address bar names. One that makes no sense opens the menu. */
export function wordsInAddress(): string[] {
  try {
    return location.hash.slice(1, MAX_HASH_LENGTH).split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    return [];
  }
}

export function linkTo(words: readonly string[]): string {
  return location.origin + location.pathname + (words.length > 0 ? hashOf(words) : '');
}

export function showInAddress(words: readonly string[]): void {
  if (location.href !== linkTo(words)) history.replaceState(null, '', linkTo(words));
}
