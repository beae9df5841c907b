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

/** What follows the page's address in a link to a command. Browsers send no part of it to the server. */
export const hashOf = (words: readonly string[]) =>
  `#${words.map(encodeURIComponent).join('/').replaceAll('%3A', ':')}`;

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
