import type { Option } from '../../../kit/ui/settings.js';

declare module '../../../kit/ui/settings.js' {
  interface Settings {
    readonly autoFire?: boolean;
    /** How a touch screen steers. */
    readonly pad?: 'stick' | 'buttons';
  }
}

export const options: readonly Option[] = [
  {
    name: 'autoFire',
    label: 'Auto-fire',
    values: [
      [false, 'The ship fires when you tell it to.'],
      [true, 'The ship fires by itself, so you hold one key fewer.'],
    ],
  },
  {
    name: 'pad',
    label: 'Steering',
    needs: 'touch',
    values: [
      ['stick', 'A stick points the ship, which fires by itself.'],
      ['buttons', 'Two buttons turn the ship, and another fires.'],
    ],
  },
];
