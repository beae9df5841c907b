import { useState } from 'react';
import { useStore } from 'zustand';
import type { Painter } from '../../../../kit/terminal/compositor.js';
import type { MouseEvent } from '../../../../kit/terminal/events.js';
import { Canvas } from '../../../../kit/ui/canvas.js';
import { useChase } from '../../../../kit/ui/chase.js';
import type { ViewProps } from '../../../../kit/ui/game-screens.js';
import { Screen, useContentSize, useFits } from '../../../../kit/ui/screen.js';
import { useSetting, useTerminal } from '../../../../kit/ui/session.js';
import { useMouse } from '../../../../kit/ui/use-keys.js';
import { useOver } from '../../../../kit/ui/use-over.js';
import type { DuelSetup } from '../../engine/duel/duel.js';
import type { DuelSnapshot } from '../../engine/duel/duel-engine.js';
import { Cancel } from '../play/cats-view.js';
import type { Phase } from '../play/input-state.js';
import { useTravel } from '../play/use-travel.js';
import { DuelController } from './controller.js';
import { layOutDuel, needsOfDuel } from './layout.js';
import { paintScene } from './scene.js';
import { duelTopic } from './topic.js';
import { strengthOf, useControls } from './use-controls.js';

/** React sees only the phase of the game. A move changes the canvas and nothing else. */
export function DuelView({ match, role }: ViewProps<DuelSetup, DuelSnapshot>) {
  const player = role.kind === 'player' ? role : null;
  const [controller] = useState(() => new DuelController(match, player));
  const room = useContentSize('untitled');
  const needs = needsOfDuel(useTerminal('size').rows - room.rows);
  const [fits, calm, glyphs] = [useFits(needs), useSetting('calm'), useTerminal('glyphs')];
  const over = useOver(match);
  const typing = useStore(controller.input, ({ typed }) => typed !== null);
  const phase: Phase = !player || !fits ? 'idle' : over ? 'won' : typing ? 'typing' : 'playing';
  const live = phase === 'playing' || phase === 'typing';
  const hints = [...useControls(role, controller, phase), ...useChase().hints];
  const travelAt = useTravel(match);
  useMouse(live ? 'motion' : 'off');

  const layout = layOutDuel(room);
  const paint: Painter = (surface, now) => {
    const { snapshot, players } = match.store.getState();
    return paintScene(surface, layout, {
      seed: match.seed,
      snapshot,
      company: { seats: player?.seats ?? [], players, strength: strengthOf(role) },
      input: controller.input.getState(),
      standing: player && !player.setRunning ? player.standing : null,
      travel: travelAt(now),
      calm,
      glyphs,
    });
  };
  const onMouse = ({ action, button, column, row }: MouseEvent) => {
    const square = layout.lawn.squareAt(column, row);
    if (!live) return;
    if (action === 'move') controller.select(square);
    else if (action === 'press' && button === 'left' && square !== null) controller.place(String(square));
  };

  return (
    <Screen hints={hints} topic={duelTopic.id} needs={needs} back={phase === 'typing' ? 'cancel' : 'back'}>
      <Canvas {...room} paint={paint} watch={controller} onMouse={onMouse} />
      {phase === 'typing' && <Cancel onBack={() => controller.type(null)} />}
    </Screen>
  );
}
