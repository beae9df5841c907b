import { useState } from 'react';
import { useStore } from 'zustand';
import type { Painter } from '../../../terminal/compositor.js';
import type { MouseEvent } from '../../../terminal/events.js';
import type { ViewProps } from '../../../ui/cabinet.js';
import { Canvas } from '../../../ui/canvas.js';
import { commonKeys } from '../../../ui/keymap.js';
import { Screen, useFits, useRoom } from '../../../ui/screen.js';
import { useSetting, useTerminal } from '../../../ui/session.js';
import { useAnswer } from '../../../ui/use-answer.js';
import { useKeys, useMouse } from '../../../ui/use-keys.js';
import type { CatsSetup } from '../engine/setup.js';
import type { CatsSnapshot } from '../engine/snapshot.js';
import type { Phase } from './hand.js';
import { Handler } from './handler.js';
import { layOut, needsOf } from './picture/layout.js';
import { paintScene } from './picture/scene.js';
import { useControls } from './use-controls.js';
import { useTravel } from './use-travel.js';

/** While it is mounted, Back closes the prompt and not the game. */
function Prompt({ handler }: { readonly handler: Handler }) {
  useKeys(commonKeys, { back: () => handler.type(null) });
  return null;
}

/** React sees only the phase of the game. A move changes the canvas and nothing else. */
export function CatsView({ match, role }: ViewProps<CatsSetup, CatsSnapshot>) {
  const [handler] = useState(() => new Handler(match, role.kind === 'player' ? role : null));
  const { hand, counsellor } = handler;
  const { mode } = match.store.getState().snapshot;
  const room = useRoom('untitled');
  const needs = needsOf(mode, match.setup, useTerminal('size').rows - room.rows);
  const [fits, calm, glyphs] = [useFits(needs), useSetting('calm'), useTerminal('glyphs')];
  const won = useStore(match.store, ({ outcome }) => outcome !== null);
  const typing = useStore(hand, ({ typed }) => typed !== null);
  const coaching = useStore(hand, (state) => state.coaching);
  const phase: Phase = role.kind === 'viewer' || !fits ? 'idle' : won ? 'won' : typing ? 'typing' : 'playing';
  const hints = useControls({ match, role }, handler, phase);
  const travelAt = useTravel(match);
  // Ahead of a player's first hint, so that it has no table to wait for. A viewer needs it only for the review.
  const wantsCoach = role.kind !== 'viewer' || won;
  useAnswer(async () => (wantsCoach ? counsellor.load() : undefined), [counsellor, wantsCoach]);
  // Off once the game is won, so that its result can be selected and copied.
  useMouse(phase === 'playing' || phase === 'typing' ? (coaching ? 'motion' : 'clicks') : 'off');

  const layout = layOut(handler.board, mode, room);
  const paint: Painter = (surface, now) => {
    const { snapshot, aids, outcome } = match.store.getState();
    return paintScene(surface, layout, {
      ...{ seed: match.seed, setup: match.setup, snapshot, aids, calm, glyphs },
      travel: travelAt(now),
      hand: role.kind === 'viewer' ? null : hand.getState(),
      standing: role.kind === 'viewer' ? null : role.standing,
      counsel: handler.counsel(),
      review: outcome && counsellor.review(snapshot),
    });
  };
  const onMouse = ({ action, button, column, row }: MouseEvent) => {
    const square = layout.lawn.squareAt(column, row);
    if (square === null || phase === 'idle' || phase === 'won') return;
    if (action === 'press' && button === 'left') handler.place(String(square));
    else if (action === 'move' && coaching) handler.select(square);
  };

  return (
    <Screen hints={hints} topic="cats" needs={needs} back={typing ? 'cancel' : 'back'}>
      <Canvas {...room} paint={paint} watch={handler} onMouse={onMouse} />
      {typing && <Prompt handler={handler} />}
    </Screen>
  );
}
