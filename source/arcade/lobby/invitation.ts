/** Where `serve` listens and `connect` calls, unless told otherwise. */
export const ARCADE_PORT = 2222;

/** What to send a friend. */
export interface Invitation {
  /** A command for their shell, which needs only `ssh`. */
  readonly line: string;
  /** The command that runs the app on their own machine. */
  readonly connect?: string;
  /** For a browser, where the server has a way in for one. */
  readonly link?: string;
}

const MAX_HASH_LENGTH = 500;
/** What a sentence leaves on the end of a link. A word that does end so has it escaped. */
const PUNCTUATION = /[.,;:!?)\]'*]+$/;

/** What follows the page's address in a link to a command. Browsers send no part of it to the server. */
export function hashOf(words: readonly string[]): string {
  const hash = `#${words.map(encodeURIComponent).join('/').replaceAll('%3A', ':')}`;
  return hash.replace(PUNCTUATION, (marks) => marks.replace(/./g, (mark) => `%${mark.charCodeAt(0).toString(16)}`));
}

/** The command that a link names. One that makes no sense names the menu. */
export function wordsOf(link: string): string[] {
  const [, hash = ''] = link.split('#');
  try {
    return hash.slice(0, MAX_HASH_LENGTH).replace(PUNCTUATION, '').split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    return [];
  }
}

/** Turns an invitation to a server's menu into one to a command there. */
export function extendInvitation(menu: Invitation, words: readonly string[]): Invitation {
  if (words.length === 0) return menu;
  const { line, connect, link } = menu;
  const dashes = words.some((word) => word.startsWith('-')) ? ['--'] : [];
  return {
    line: [line, ...words].join(' '),
    ...(connect && { connect: [connect, ...dashes, ...words].join(' ') }),
    ...(link && { link: link + hashOf(words) }),
  };
}
