import { useTouch } from '../../../kit/ui/browser/use-touch.js';
import { Paragraphs } from '../../../kit/ui/words.js';

const PARAGRAPHS = [
  ['Shoot every comet, and touch none.', 'Large ones break in two, medium ones in three. The edges wrap.'],
  ['Classic', 'is one field and one life, against the clock. Nothing slows your ship.'],
  [
    'Arcade',
    'has waves, saucers and three ships. Hits raise your multiplier; misses drain it. The shield wears out, and hyperspace may wreck you.',
  ],
  ['Pickups:', 'S spreads shots, R is rapid fire, P pierces, C charges the shield.'],
];
const MOUSE = ['Mouse steering', 'aims at the pointer. The left button fires and the right thrusts.'];

export const BY_TOUCH =
  'the stick points the ship, which fires by itself, and the other thumb thrusts. If you would rather turn and fire with buttons, choose them in Settings or while paused.';

export function About() {
  return <Paragraphs of={useTouch() ? PARAGRAPHS : [...PARAGRAPHS, MOUSE]} />;
}
