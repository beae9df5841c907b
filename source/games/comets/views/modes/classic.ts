import { printable } from '../../../../kit/rules/text/printable.js';
import type { ClassicSetup } from '../../engine/classic-setup.js';
import { KEYS_OF } from '../../engine/command.js';
import type { CometsSnapshot } from '../../engine/snapshot.js';
import { cometsKeys } from '../keys.js';
import type { ModeView } from '../mode-view.js';
import { clockTime } from '../picture/status.js';

const { left, right, thrust, fire } = cometsKeys;

export const classicView: ModeView<CometsSnapshot, ClassicSetup> = {
  feel: { keys: KEYS_OF.classic, turn: 1, thrust: 4, shield: 0, aimed: 0.06, reload: 7 },
  hints: [
    [[left, right], 'turn'],
    [thrust, 'thrust'],
    [fire, 'fire'],
  ],
  caption({ source }) {
    // The end of a long path says more than its start.
    const characters = [...printable(source)];
    return characters.length > 22 ? `…${characters.slice(-21).join('')}` : characters.join('');
  },
  status: ({ snapshot, seconds }) => [
    { at: 'left', label: 'TIME', value: clockTime(seconds) },
    { at: 'right', label: 'COMETS LEFT', short: 'LEFT ', value: snapshot.comets.length },
  ],
  result: ({ snapshot, seconds }, { won }) => ({
    title: won ? 'You win! Every comet is gone.' : 'A comet got you.',
    figures: [
      ['Time', clockTime(seconds)],
      ['Comets left', String(snapshot.comets.length)],
    ],
  }),
};
