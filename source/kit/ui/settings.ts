import type { GlyphSet } from '../canvas/glyphs.js';
import type { Theme } from '../canvas/theme.js';

export const MOUSE_USES = ['off', 'clicks', 'steering'] as const;

export const PADS = ['stick', 'buttons'] as const;

export interface Settings {
  readonly theme: Theme;
  readonly glyphs: GlyphSet | 'auto';
  /** No shake, flashes or other needless motion. */
  readonly calm: boolean;
  readonly autoFire: boolean;
  /** Whether the player races their own best on a level or a daily. */
  readonly ghost: boolean;
  /** `steering` also flies the ship. */
  readonly mouse: (typeof MOUSE_USES)[number];
  /** How a touch screen steers. With the stick, the ship fires by itself. */
  readonly pad: (typeof PADS)[number];
  /** Whether others on a server may watch. */
  readonly watchable: boolean;
  /** Whether the bell rings when someone enters one's room. */
  readonly bell: boolean;
  /** The keys of the actions that were rebound, by action id. */
  readonly keys: Readonly<Record<string, readonly string[]>>;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'auto',
  glyphs: 'auto',
  calm: false,
  autoFire: false,
  ghost: true,
  mouse: 'clicks',
  pad: 'stick',
  watchable: true,
  bell: false,
  keys: {},
};
