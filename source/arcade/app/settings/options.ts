import type { Settings } from '../../../kit/ui/settings.js';
import type { Choice } from '../preferences.js';

type Spelt<Value> = Value extends true ? 'on' : Value extends false ? 'off' : Value;

/** Each setting's name on the screen, and what each of its values does. */
export const OPTIONS: {
  readonly [Name in Choice]: { readonly label: string; readonly does: Record<Spelt<Settings[Name]>, string> };
} = {
  theme: {
    label: 'Theme',
    does: {
      auto: "Colours that suit your terminal's own background.",
      dark: 'Bright colours on a dark background of its own.',
      light: 'Deep colours on a light background of its own.',
      'colour-blind': 'Warm against cool, and never red against green.',
    },
  },
  glyphs: {
    label: 'Glyphs',
    does: {
      auto: 'The finest drawing that this terminal is known to have.',
      braille: 'Eight dots to a character. If you see boxes, your font lacks them.',
      blocks: 'Half blocks, which every console font has.',
      ascii: 'Plain ASCII, for any terminal at all.',
    },
  },
  calm: {
    label: 'Calm',
    does: { off: 'The picture shakes, flashes and throws sparks.', on: 'No shake, flashes or needless motion.' },
  },
  autoFire: {
    label: 'Auto-fire',
    does: { off: 'The ship fires when you tell it to.', on: 'The ship fires by itself, so you hold one key fewer.' },
  },
  mouse: {
    label: 'Mouse',
    does: {
      off: 'Left to the terminal, once you leave Settings.',
      clicks: 'Click rows, hints and squares. Hold Shift to select text.',
      steering: 'Also aims the ship. The left button fires, and the right thrusts.',
    },
  },
  pad: {
    label: 'Steering',
    does: {
      stick: 'A stick points the ship, which fires by itself.',
      buttons: 'Two buttons turn the ship, and another fires.',
    },
  },
  ghost: {
    label: 'Ghost',
    does: {
      off: 'You fly alone, unless you choose a run to race.',
      on: 'On a level or a daily, you race your own best.',
    },
  },
  watchable: {
    label: 'Be watched',
    does: { off: 'Nobody can watch your games as you play.', on: 'Others here can watch your games as you play.' },
  },
  bell: {
    label: 'Bell',
    does: { off: 'A line tells you when someone enters your room.', on: 'It rings when someone enters your room.' },
  },
};

export function spelt(value: Settings[Choice]): string {
  if (typeof value === 'string') return value;
  return value ? 'on' : 'off';
}
