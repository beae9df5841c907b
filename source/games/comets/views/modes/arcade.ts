import { grouped } from '../../../../kit/rules/text/wording.js';
import { TICKS_PER_SECOND } from '../../engine/arcade/tuning.js';
import { KEYS_OF } from '../../engine/command.js';
import type { ArcadeState, CometsSnapshot, LossCause } from '../../engine/snapshot.js';
import { cometsKeys } from '../keys.js';
import type { ModeView } from '../mode-view.js';
import { banner } from '../picture/effects.js';
import type { Layer } from '../picture/frame.js';
import { drawHostileShot, drawPickup, drawSaucer, PICKUP_NAMES } from '../picture/shots-and-pickups.js';
import { clockTime, livesReading, type Reading } from '../picture/status.js';

type ArcadeSnapshot = CometsSnapshot & { readonly arcade: ArcadeState };

const LOSSES: Record<LossCause, string> = {
  ship: 'Another ship got you.',
  comet: 'A comet got you.',
  saucer: 'You hit a saucer.',
  shot: "A saucer's shot got you.",
  hyperspace: 'Hyperspace broke you up.',
};

const layer: Layer<ArcadeSnapshot> = {
  under(frame, { arcade }) {
    if (arcade.nextWaveIn > 0 && arcade.shipPhase !== 'over') banner(frame.lens.surface, `WAVE ${arcade.wave}`, 'blue');
    for (const pickup of arcade.pickups) drawPickup(frame.lens, pickup);
  },
  over(frame, { arcade }) {
    for (const saucer of arcade.saucers) drawSaucer(frame.lens, saucer);
    for (const shot of arcade.saucerShots) drawHostileShot(frame, shot);
  },
};

export function gunReading({ power }: Pick<ArcadeState, 'power'>): Reading {
  const value = power ? `${PICKUP_NAMES[power.kind]} ${Math.ceil(power.ticksLeft / TICKS_PER_SECOND)}` : '';
  return { at: 'right', value, hue: 'green', width: 9 };
}

const { left, right, thrust, fire, shield, hyperspace } = cometsKeys;

export const arcadeView: ModeView<ArcadeSnapshot> = {
  feel: { keys: KEYS_OF.arcade, turn: 3, thrust: 8, shield: 36, aimed: 0.04 },
  hints: [
    [[left, right], 'turn'],
    [thrust, 'thrust'],
    [fire, 'fire'],
    [shield, 'shield'],
    [hyperspace, 'jump'],
  ],
  layer: () => layer,
  status({ snapshot: { arcade }, calm }) {
    // The arcade original's heartbeat, seen and not heard: the wave's number throbs.
    const throbs = !calm && arcade.nextWaveIn === 0 && arcade.heartbeat % 1 < 0.5;
    return [
      { at: 'left', label: 'SCORE', value: arcade.score, width: 7 },
      { at: 'left', value: `×${arcade.multiplier}`, hue: 'yellow', gauge: arcade.multiplierProgress },
      { at: 'middle', label: 'WAVE', short: 'W', value: arcade.wave, hue: throbs ? 'red' : undefined },
      gunReading(arcade),
      { at: 'right', label: 'SHIELD', value: '', hue: 'green', gauge: arcade.shieldCharge },
      livesReading(arcade.lives),
    ];
  },
  result: ({ snapshot: { arcade }, seconds }) => ({
    title: LOSSES[arcade.lostTo ?? 'comet'],
    figures: [
      ['Score', grouped(arcade.score)],
      ['Wave', String(arcade.wave)],
      ['Accuracy', arcade.shotsFired ? `${Math.round((100 * arcade.shotsHit) / arcade.shotsFired)}%` : '-'],
      ['Time', clockTime(seconds)],
    ],
  }),
};
