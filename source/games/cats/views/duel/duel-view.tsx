import { useState } from 'react';
import type { Painter } from '../../../../kit/terminal/compositor.js';
import { useTouch } from '../../../../kit/ui/browser/use-touch.js';
import type { ViewProps } from '../../../../kit/ui/game-screens.js';
import { useContentSize } from '../../../../kit/ui/screen.js';
import { useSetting, useTerminal } from '../../../../kit/ui/session.js';
import type { DuelSetup } from '../../engine/duel/duel.js';
import type { DuelSnapshot } from '../../engine/duel/duel-engine.js';
import { pictureIn } from '../picture/layout.js';
import { BoardScreen, usePhase } from '../play/board-screen.js';
import { useTravel } from '../play/use-travel.js';
import { DuelController } from './controller.js';
import { layOutDuel, needsOfDuel } from './layout.js';
import { paintScene } from './scene.js';
import { duelTopic } from './topic.js';
import { strengthOf, useControls } from './use-controls.js';

export function DuelView({ match, role }: ViewProps<DuelSetup, DuelSnapshot>) {
  const player = role.kind === 'player' ? role : null;
  const [controller] = useState(() => new DuelController(match, player));
  const space = useContentSize('untitled');
  const needs = needsOfDuel(useTerminal('size').rows - space.rows);
  const [calm, glyphs, isTouch] = [useSetting('calm'), useTerminal('glyphs'), useTouch()];
  const phase = usePhase({ match, role }, controller, needs);
  const hints = useControls(role, controller, phase);
  const travelAt = useTravel(match);
  const layout = layOutDuel(pictureIn(space));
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
      isTouch,
    });
  };
  return (
    <BoardScreen {...{ controller, phase, paint, hints, needs }} lawn={layout.lawn} topic={duelTopic.id} pointing />
  );
}
