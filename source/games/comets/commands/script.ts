import type { ScriptFlag } from '../../../kit/game/commands.js';
import type { CometsMode } from '../engine/command.js';
import { parseScript } from '../engine/script.js';

/** The fields of a line in Classic and Arcade, in their order. The other modes print the whole state. */
const SHORT_LINE = [
  ...['frame', 'outcome', 'ship', 'shots', 'comets'],
  ...['score', 'lives', 'wave', 'multiplier', 'shield', 'power', 'saucers', 'saucerShots', 'pickups'],
  ...['size', 'kind', 'x', 'y', 'vx', 'vy', 'angle', 'age'],
];

export const script: ScriptFlag = {
  description: 'play keys such as "UL*20 F*1 -*30" with no terminal, printing each frame as JSON',
  parse: (text, mode) => parseScript(text, mode as CometsMode),
  fields: (mode) => (mode === 'classic' || mode === 'arcade' ? SHORT_LINE : undefined),
};
