import type { Topic } from '../../../kit/ui/game-screens.js';
import type { Option } from '../../../kit/ui/settings.js';

/** The arcade's own settings. */
export const OPTIONS = {
  theme: {
    name: 'theme',
    label: 'Theme',
    values: [
      ['auto', "Colours that suit your terminal's own background."],
      ['dark', 'Bright colours on a dark background of its own.'],
      ['light', 'Deep colours on a light background of its own.'],
      ['colour-blind', 'Warm against cool, and never red against green.'],
    ],
  },
  glyphs: {
    name: 'glyphs',
    label: 'Glyphs',
    values: [
      ['auto', 'The finest drawing that this terminal is known to have.'],
      ['braille', 'Eight dots to a character. If you see boxes, your font lacks them.'],
      ['blocks', 'Half blocks, which every console font has.'],
      ['ascii', 'Plain ASCII, for any terminal at all.'],
    ],
  },
  calm: {
    name: 'calm',
    label: 'Calm',
    values: [
      [false, 'The picture shakes, flashes and throws sparks.'],
      [true, 'No shake, flashes or needless motion.'],
    ],
  },
  mouse: {
    name: 'mouse',
    label: 'Mouse',
    needs: 'mouse',
    values: [
      ['off', 'Left to the terminal, once you leave Settings.'],
      ['clicks', 'Click rows, hints and squares. Hold Shift to select text.'],
      ['steering', 'Also steers, in a game that can follow the pointer.'],
    ],
  },
  ghost: {
    name: 'ghost',
    label: 'Ghost',
    values: [
      [false, 'You play alone, unless you choose a run to race.'],
      [true, 'On a level or a daily, you race your own best.'],
    ],
  },
  watchable: {
    name: 'watchable',
    label: 'Be watched',
    values: [
      [false, 'Nobody can watch your games as you play.'],
      [true, 'Others here can watch your games as you play.'],
    ],
  },
  bell: {
    name: 'bell',
    label: 'Bell',
    values: [
      [false, 'A line tells you when someone enters your room.'],
      [true, 'It rings when someone enters your room.'],
    ],
  },
} satisfies Record<string, Option>;

export const gamesOptions = (topics: readonly Topic[]): Option[] => topics.flatMap(({ options = [] }) => options);
