import type { Hue } from '../../../../kit/canvas/tone.js';
import { Words } from '../../../../kit/ui/words.js';
import type { Medal } from '../../engine/levels/medals.js';

/** The stars tell medals apart where there is no colour. */
export const METALS: Readonly<Record<Medal['metal'], { readonly hue: Hue; readonly stars: string }>> = {
  gold: { hue: 'yellow', stars: '★★★' },
  silver: { hue: 'cyan', stars: '★★' },
  bronze: { hue: 'orange', stars: '★' },
};

/** As in "12 s". */
export const limitOf = ({ ms }: Medal) => `${ms / 1000} s`;

/** Three columns: a medal's stars, or a tick for a level that was cleared without one. */
export function Stars({ medal, isCleared }: { readonly medal?: Medal; readonly isCleared: boolean }) {
  if (!medal) return <Words tone="green">{isCleared ? '✓  ' : '   '}</Words>;
  const { hue, stars } = METALS[medal.metal];
  return <Words tone={hue}>{stars.padEnd(3)}</Words>;
}
