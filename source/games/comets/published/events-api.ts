// What programs are told that a frame of Comets did. Types and fields may be added, and none is changed or removed.
import type { CometView } from './api.js';
import type { FoeView } from './voyage-api.js';

export type CometsEvent = Happening & {
  /** In Melee and Co-op, the seat whose ship or shot it was. */
  seat?: number;
};

/** What destroyed a ship. Another `ship` can do so only in Melee, and a `blast`, a `meteor` or a foe only in Voyage. */
export type LossCause = 'comet' | 'saucer' | 'shot' | 'hyperspace' | 'ship' | 'blast' | 'meteor' | FoeView['kind'];

type Happening =
  /** In Melee, `by` is the seat of the rival who shot or rammed it. */
  | { type: 'ship-lost'; x: number; y: number; cause: LossCause; by?: number }
  | { type: 'fired' | 'ship-spawned' | 'shield-hit' | 'hyperspace-out' | 'hyperspace-in'; x: number; y: number }
  | { type: 'comet-hit'; id: number; size: CometView['size']; x: number; y: number; points: number }
  | { type: 'saucer-arrived' | 'saucer-left'; id: number; kind: 'wild' | 'sniper' }
  | { type: 'saucer-hit'; id: number; kind: 'wild' | 'sniper'; points: number }
  | { type: 'pickup-taken'; id: number; kind: 'spread' | 'rapid' | 'pierce' | 'recharge' }
  | { type: 'multiplier'; from: number; to: number }
  | { type: 'extra-life' }
  | { type: 'wave-started' | 'wave-cleared'; wave: number }
  | { type: 'foe-hit'; id: number; kind: FoeView['kind'] }
  | { type: 'foe-destroyed'; id: number; kind: FoeView['kind']; points: number }
  /** Only a `hostile` blast harms the ship. */
  | { type: 'blast'; x: number; y: number; radius: number; hostile: boolean }
  | { type: 'bonus'; for: 'speed' | 'ships'; points: number };
