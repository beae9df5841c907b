import { Box } from 'ink';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Painter } from '../../../../kit/terminal/compositor.js';
import type { MouseEvent } from '../../../../kit/terminal/events.js';
import { Canvas } from '../../../../kit/ui/canvas.js';
import { useChase } from '../../../../kit/ui/chase.js';
import type { ViewProps } from '../../../../kit/ui/game-screens.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { Screen, useContentSize, useFits } from '../../../../kit/ui/screen.js';
import { useSession, useSetting, useTerminal } from '../../../../kit/ui/session.js';
import { useAnswer } from '../../../../kit/ui/use-answer.js';
import { useKeys, useMouse } from '../../../../kit/ui/use-keys.js';
import { useOver } from '../../../../kit/ui/use-over.js';
import { dailyOf } from '../../engine/puzzle/result.js';
import type { CatsSetup } from '../../engine/setup.js';
import type { CatsSnapshot } from '../../engine/snapshot.js';
import { layOut, needsOf, pictureIn } from '../picture/layout.js';
import { paintScene } from '../scene.js';
import { CatsController } from './controller.js';
import type { Phase } from './input-state.js';
import { useControls } from './use-controls.js';
import { useHabit } from './use-daily.js';
import { useTravel } from './use-travel.js';

type Props = ViewProps<CatsSetup, CatsSnapshot>;

/** While it is mounted, Back closes the prompt or puts the pencil away, and does not leave the game. */
export function Cancel({ onBack }: { readonly onBack: () => void }) {
  useKeys(commonKeys, { back: onBack });
  return null;
}

/** React sees only the phase of the game. A move changes the canvas and nothing else. */
export function CatsView({ match, role }: Props) {
  const { clock } = useSession();
  const [controller] = useState(() => new CatsController(match, role.kind === 'player' ? role : null, clock));
  const { input, coach } = controller;
  const { seed, setup } = match;
  const { mode } = match.store.getState().snapshot;
  const room = useContentSize('untitled');
  const needs = needsOf(mode, setup, useTerminal('size').rows - room.rows);
  const [fits, calm, glyphs] = [useFits(needs), useSetting('calm'), useTerminal('glyphs')];
  const won = useOver(match);
  const typing = useStore(input, ({ typed }) => typed !== null);
  const drawing = useStore(input, ({ pencil }) => pencil !== null);
  const pointing = useStore(input, ({ asked }) => asked > 0 || mode === 'puzzle');
  const phase: Phase = role.kind === 'viewer' || !fits ? 'idle' : won ? 'won' : typing ? 'typing' : 'playing';
  const live = phase === 'playing' || phase === 'typing';
  const standing = role.kind === 'viewer' ? null : role.standing;
  const hints = [...useControls({ match, role }, controller, phase), ...useChase().hints];
  const travelAt = useTravel(match);
  const habit = useHabit(phase === 'won' && mode === 'puzzle' && dailyOf(seed, setup) !== null, standing);
  // Ahead of a player's first hint, so that it has no table to wait for. A viewer needs it only for the review.
  const wantsCoach = role.kind !== 'viewer' || won;
  useAnswer(async () => (wantsCoach ? coach.load() : undefined), [coach, wantsCoach]);
  useEffect(() => () => coach.stop(), [coach]);
  useMouse(live && pointing ? 'motion' : 'off');

  const picture = pictureIn(room);
  const layout = layOut(controller.board, mode, picture, setup.cats);
  const paint: Painter = (surface, now) => {
    const { snapshot, aids, outcome } = match.store.getState();
    return paintScene(surface, layout, {
      seed,
      setup,
      snapshot,
      aids,
      calm,
      glyphs,
      standing,
      habit,
      travel: travelAt(now),
      input: role.kind === 'viewer' ? null : input.getState(),
      insight: controller.insight(),
      review: outcome && !snapshot.round ? coach.review(snapshot) : null,
    });
  };
  const onMouse = ({ action, button, column, row }: MouseEvent) => {
    const square = layout.lawn.squareAt(column, row);
    if (!live) return;
    if (action === 'move' && pointing) controller.select(square);
    if (action !== 'press' || square === null) return;
    if (button === 'left') controller.click(square);
    else if (button === 'right' && mode === 'puzzle') {
      controller.select(square);
      controller.pencil();
    }
  };

  return (
    <Screen hints={hints} topic="cats" needs={needs} back={typing || drawing ? 'cancel' : 'back'}>
      <Box width={room.columns} height={room.rows} flexShrink={0} alignItems="center" justifyContent="center">
        <Canvas {...picture} paint={paint} watch={controller} onMouse={onMouse} />
      </Box>
      {(typing || drawing) && <Cancel onBack={() => (typing ? controller.type(null) : controller.draw(null))} />}
    </Screen>
  );
}
