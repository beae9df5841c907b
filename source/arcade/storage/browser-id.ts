import { createHash } from 'node:crypto';
import { BROWSER, type PlayerId } from './api/players.js';

/** All that is stored of a browser's token. Neither part gives the token away. */
export interface BrowserId {
  readonly digest: string;
  /** The player that the browser is while it is paired with no key. */
  readonly own: PlayerId;
}

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

/** Needs no database, so a browser has its player during an outage too. */
export function identifyBrowser(token: string): BrowserId {
  return { digest: sha256(token), own: BROWSER + sha256(JSON.stringify(['player', token])).slice(0, 24) };
}
