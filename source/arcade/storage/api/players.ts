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
}

export const JOIN_CODE_MINUTES = 10;
