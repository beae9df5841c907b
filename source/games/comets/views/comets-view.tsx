import { useMemo } from 'react';
import { printable } from '../../../core/printable.js';
import type { MouseEvent } from '../../../terminal/events.js';
import type { ViewProps } from '../../../ui/cabinet.js';
import { Canvas } from '../../../ui/canvas.js';
import type { Hint } from '../../../ui/hints.js';
import { commonKeys } from '../../../ui/keymap.js';
import { Screen, useRoom } from '../../../ui/screen.js';
import type { ArcadeSetup } from '../engine/arcade/arcade.js';
import type { ClassicSetup } from '../engine/classic-setup.js';
import type { CometsSnapshot } from '../engine/snapshot.js';
import { cometsKeys } from './keys.js';
import { Notice } from './notices.js';
import { fieldArea, Playfield } from './picture/playfield.js';
import { useFlight } from './use-flight.js';
import { useScene } from './use-scene.js';

const { left, right, thrust, fire, shield, hyperspace, pause, restart } = cometsKeys;
const FLYING: Hint[] = [
  [[left, right], 'turn'],
  [thrust, 'thrust'],
  [fire, 'fire'],
];
const HINTS: Record<'classic' | 'arcade' | 'autopilot' | 'over', Hint[]> = {
  over: [[commonKeys.confirm, 'play again']],
  classic: [...FLYING, [pause, 'pause'], [restart, 'restart']],
  arcade: [...FLYING, [shield, 'shield'], [hyperspace, 'jump'], [pause, 'pause'], [restart, 'restart']],
  autopilot: [
    [pause, 'pause'],
    [restart, 'restart'],
  ],
};

/** The end of a long path says more than its start. */
function shortened(path: string): string {
  const characters = [...printable(path)];
  return characters.length > 22 ? `…${characters.slice(-21).join('')}` : characters.join('');
}

export function CometsView({ match, role }: ViewProps<ClassicSetup | ArcadeSetup, CometsSnapshot>) {
  const scene = useScene(match);
  const { phase, hearMouse } = useFlight({ match, role });
  const room = useRoom('untitled');

  const { field, arcade } = match.store.getState().snapshot;
  const caption = [
    role.kind === 'autopilot' && 'autopilot',
    !arcade && shortened(match.setup.source),
    `seed ${printable(match.seed, 20)}`,
  ]
    .filter(Boolean)
    .join(' · ');
  const { paint } = useMemo(() => new Playfield(scene, caption), [scene, caption]);
  const onMouse = (event: MouseEvent) => {
    const area = fieldArea(field, room);
    const x = ((event.column + 0.5 - area.column) / area.columns) * field.width;
    hearMouse(event, { x, y: ((event.row + 0.5 - area.row) / area.rows) * field.height });
  };

  return (
    <Screen
      hints={HINTS[phase === 'over' ? 'over' : role.kind === 'autopilot' ? 'autopilot' : arcade ? 'arcade' : 'classic']}
      topic="comets"
    >
      <Canvas {...room} paint={paint} watch={match.store} onMouse={onMouse} />
      <Notice match={match} role={role} phase={phase} />
    </Screen>
  );
}
