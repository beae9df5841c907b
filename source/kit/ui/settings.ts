import type { GlyphSet } from '../canvas/glyphs.js';
import type { Theme } from '../canvas/theme.js';

/** A game adds its own settings to this type, and describes them in `Topic.options`. */
export interface Settings {
  readonly theme: Theme;
  readonly glyphs: GlyphSet | 'auto';
  /** No shake, flashes or other needless motion. */
  readonly calm: boolean;
  /** Whether the player races their own best on a level or a daily. */
  readonly ghost: boolean;
  /** `steering` also plays a game that can follow the pointer. */
  readonly mouse: 'off' | 'clicks' | 'steering';

  /** Whether others on a server may watch. */
  readonly watchable: boolean;
  /** Whether the bell rings when someone enters one's room. */
  readonly bell: boolean;
  /** The keys of the actions that were rebound, by action id. */
  readonly keys: Readonly<Record<string, readonly string[]>>;
}

/** A row of Settings. */
export interface Option {
  /** Its key in `Settings` and in storage. */
  readonly name: keyof Settings;
  readonly label: string;
  /** Each value, and what it does. A game's setting has the first until the player chooses. */
  readonly values: readonly (readonly [value: string | boolean, does: string])[];
  readonly needs?: 'touch' | 'mouse';
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'auto',
  glyphs: 'auto',
  calm: false,
  ghost: true,
  mouse: 'clicks',
  watchable: true,
  bell: false,
  keys: {},
};
