import type { PlayerId } from './players.js';

export const JOIN_CODE_MINUTES = 10;

/** Who a browser is. Tokens and codes are stored only as digests. Each call is tried once, and never waits. */
export interface Browsers {
  /** The caller makes tokens, of 128 random bits or more. A new one is a new player. Null if the database is away. */
  playerOf(token: string): Promise<PlayerId | null>;
  /** A code such as "k3x9-p7mw", which ends the player's last. Null without a key, or if the database is away. */
  issueCode(player: PlayerId): Promise<string | null>;
  /**
   * Spends a code: the token is now that player's, and so are the games that it has played. "refused" is for a code
   * that is wrong, spent or late, and for a banned browser. A code has 39 bits, so the caller limits the rate of tries.
   */
  join(token: string, code: string): Promise<{ readonly player: PlayerId } | 'refused' | 'unknown'>;
}
