import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Painter } from '../../../../kit/terminal/compositor.js';
import { useTouch } from '../../../../kit/ui/browser/use-touch.js';
import type { ViewProps } from '../../../../kit/ui/game-screens.js';
import { useAnswer } from '../../../../kit/ui/hooks/use-answer.js';
import { useOver } from '../../../../kit/ui/hooks/use-match-state.js';
import { useContentSize } from '../../../../kit/ui/screen.js';
import { useSession, useSetting, useTerminal } from '../../../../kit/ui/session.js';
import { dailyOf } from '../../engine/puzzle/result.js';
import type { CatsSetup } from '../../engine/setup.js';
import type { CatsSnapshot } from '../../engine/snapshot.js';
import { layOut, needsOf, pictureIn } from '../picture/layout.js';
import { paintScene } from '../scene.js';
import { BoardScreen, usePhase } from './board-screen.js';
import { CatsController } from './controller.js';
import { useControls } from './use-controls.js';
import { useHabit } from './use-habit.js';
import { useTravel } from './use-travel.js';

export function CatsView({ match, role }: ViewProps<CatsSetup, CatsSnapshot>) {
  const { clock } = useSession();
  const [controller] = useState(() => new CatsController(match, role.kind === 'player' ? role : null, clock));
  const { input, coach } = controller;
  const { seed, setup } = match;
  const { mode } = match.store.getState().snapshot;
  const space = useContentSize('untitled');
  const needs = needsOf(mode, setup, useTerminal('size').rows - space.rows);
  const [calm, glyphs, won] = [useSetting('calm'), useTerminal('glyphs'), useOver(match)];
  const isTouch = useTouch();
  const pointing = useStore(input, ({ asked }) => asked > 0 || mode === 'puzzle');
  const phase = usePhase({ match, role }, controller, needs);
  const standing = role.kind === 'viewer' ? null : role.standing;
  const hints = useControls({ match, role }, controller, phase);
  const travelAt = useTravel(match);
  const habit = useHabit(phase === 'won' && mode === 'puzzle' && dailyOf(seed, setup) !== null, standing);
  // Ahead of a player's first hint, so that it has no table to wait for. A viewer needs it only for the review.
  const wantsCoach = role.kind !== 'viewer' || won;
  useAnswer(async () => (wantsCoach ? coach.load() : undefined), [coach, wantsCoach]);
  useEffect(() => () => coach.stop(), [coach]);

  const layout = layOut(controller.board, mode, pictureIn(space), setup.cats);
  const paint: Painter = (surface, now) => {
    const { snapshot, aids, outcome } = match.store.getState();
    return paintScene(surface, layout, {
      seed,
      setup,
      snapshot,
      aids,
      calm,
      glyphs,
      isTouch,
      standing,
      habit,
      travel: travelAt(now),
      input: role.kind === 'viewer' ? null : input.getState(),
      insight: controller.insight(),
      review: outcome && !snapshot.round ? coach.review(snapshot) : null,
    });
  };
  const pencil = (square: number) => {
    controller.select(square);
    controller.pencil();
  };
  const screen = { controller, phase, paint, hints, needs, pointing };
  return (
    <BoardScreen {...screen} lawn={layout.lawn} topic="cats" onRightClick={mode === 'puzzle' ? pencil : undefined} />
  );
}
