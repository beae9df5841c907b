/** `LOCAL_PLAYER`, the fingerprint of a key, or the id of a guest or a browser. */
export type PlayerId = string;
export const LOCAL_PLAYER: PlayerId = 'local';
/** Starts the id of a visitor with no key, of whom nothing is kept. */
export const GUEST = 'guest:';
/** Starts the id of a browser that has not been joined to a key. */
export const BROWSER = 'web:';

export function hasKey(player: PlayerId): boolean {
  return player !== LOCAL_PLAYER && !player.startsWith(GUEST) && !player.startsWith(BROWSER);
}

/** JSON values by key. What they mean is the app's business. */
export type Settings = Readonly<Record<string, unknown>>;

export interface Profile {
  readonly name: string | null;
  readonly settings: Settings;
  /** There is no database to ask, so this is empty or out of date. */
  readonly isUnknown?: true;
}

/** A browser that plays as a key. */
export interface Pairing {
  readonly id: string;
  /** The browser's own player. Null if it has not come since database 2. */
  readonly own: PlayerId | null;
  /** Null if it was paired under database 2. */
  readonly since: number | null;
  readonly seen: number;
}

export const JOIN_CODE_MINUTES = 10;
