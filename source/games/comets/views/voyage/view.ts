import { createElement } from 'react';
import { grouped } from '../../../../kit/rules/text/wording.js';
import { TWISTS, type VoyageSetup } from '../../engine/voyage/setup.js';
import { SHIPS } from '../../engine/voyage/ships.js';
import type { VoyageSnapshot } from '../../engine/voyage/snapshot.js';
import { RUN } from '../../engine/voyage/tuning.js';
import type { ModeView } from '../mode-view.js';
import { arcadeView } from '../modes/arcade.js';
import { clockTime, livesReading } from '../picture/status.js';
import { Build } from './build.js';
import { voyageLayer } from './layer.js';
import { Offer } from './offer.js';
import { KILLERS } from './words.js';

export const voyageView: ModeView<VoyageSnapshot, VoyageSetup> = {
  feel: arcadeView.feel,
  hints: arcadeView.hints,
  topic: 'comets-voyage',
  caption: ({ twist, ship = 'dart', tier = 1 }) =>
    [ship !== 'dart' && SHIPS[ship].name, tier > 1 && `tier ${tier}`, twist && TWISTS[twist][0]]
      .filter(Boolean)
      .join(' · ') || undefined,
  crowd: ({ arcade, voyage }) => voyage.foes.length + arcade.saucerShots.length / 2,
  shot: 'dot',
  Summary: ({ snapshot, space }) => createElement(Build, { upgrades: snapshot.voyage.upgrades, space }),
  layer: voyageLayer,
  asks: ({ voyage }) => voyage.offer !== null,
  Overlay: Offer,
  status: ({ snapshot: { arcade, voyage } }) => [
    { at: 'left', label: 'SCORE', value: arcade.score, width: 7 },
    { at: 'left', value: `×${arcade.multiplier}`, hue: 'yellow', gauge: arcade.multiplierProgress },
    { at: 'middle', label: 'WAVE', short: 'W', value: `${arcade.wave}/${RUN.waves}` },
    { at: 'right', value: arcade.power ? 'RAPID' : '', hue: 'green', width: 5 },
    { at: 'right', value: voyage.canBlink ? 'BLINK' : '', hue: 'cyan', width: 5 },
    { at: 'right', label: 'SHIELD', value: '', hue: 'green', gauge: arcade.shieldCharge },
    livesReading(arcade.lives),
  ],
  ending: (_, { won }) => ({ text: won ? 'HOME!' : 'GAME OVER', won }),
  result: ({ snapshot: { arcade, voyage }, seconds }, { won }) => ({
    title: won ? 'You win! The Pulsar is dark.' : KILLERS[voyage.killer ?? 'comet'],
    figures: [
      ['Score', grouped(arcade.score)],
      won ? ['Ships', String(arcade.lives)] : ['Wave', `${arcade.wave}/${RUN.waves}`],
      ['Time', clockTime(seconds)],
    ],
  }),
};
