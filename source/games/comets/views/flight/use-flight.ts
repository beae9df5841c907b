import { useLayoutEffect, useState } from 'react';
import type { Command } from '../../../../kit/rules/rules.js';
import type { MouseEvent } from '../../../../kit/terminal/events.js';
import { useTouch } from '../../../../kit/ui/browser/use-touch.js';
import { useOver } from '../../../../kit/ui/hooks/use-match-state.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { useFits } from '../../../../kit/ui/screen.js';
import { useActive, useSession, useSetting, useTerminal } from '../../../../kit/ui/session.js';
import { useEvents, useKeys, useMouse } from '../../../../kit/ui/use-keys.js';
import type { Point } from '../../engine/field.js';
import type { CometsSnapshot } from '../../engine/snapshot.js';
import { cometsKeys } from '../keys.js';
import type { ModeView, OverlayProps } from '../mode-view.js';
import { useSecondPlayer } from '../multiplayer/use-second-player.js';
import { useSoundtrack } from '../sounds.js';
import { Controls } from './controls.js';
import { useQuestion } from './use-question.js';
import { useTouchControls } from './use-touch-controls.js';

export type Phase = 'ready' | 'flying' | 'paused' | 'restarting' | 'asking' | 'over' | 'watching';

/** Hands the controls to the match, and asks for it to start, pause and restart. */
export function useFlight({ match, role, scene }: OverlayProps<CometsSnapshot>, mode: ModeView) {
  const session = useSession();
  const [controls] = useState(() => new Controls(mode.feel, session));
  const second = useSecondPlayer({ match, role }, mode);
  const player = role.kind === 'viewer' ? null : role;
  const autopilot = role.kind === 'autopilot';
  const setRunning = player?.setRunning;
  const [asked, ask] = useState<Phase>(autopilot || !setRunning ? 'flying' : player.resumed ? 'paused' : 'ready');
  // The one thing that React hears of a match. All else is painted.
  const over = useOver(match);
  const reply = useQuestion({ match, role }, mode);
  const phase: Phase = role.kind === 'viewer' ? 'watching' : over ? 'over' : reply ? 'asking' : asked;
  const [active, fits, size] = [useActive(), useFits(), useTerminal('size')];
  const [autoFire, mouse] = [useSetting('autoFire'), useSetting('mouse')];
  const canFly = role.kind === 'player' && !over && !reply && fits;
  const steering = !useTouch() && canFly && mouse === 'steering';

  const stopAt = (next: Phase) => {
    for (const each of [controls, second.keys, second.mouse]) each?.releaseAll();
    if (setRunning) ask(next);
  };
  const interrupt = () => {
    if (phase === 'flying' && !autopilot) stopAt('paused');
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: a player who resizes or opens help is not flying
  useLayoutEffect(() => {
    if (match.store.getState().steps > 0) interrupt();
  }, [active, size]);

  const steer = role.kind === 'player' ? role.steer : null;
  useLayoutEffect(() => steer?.(() => controls.command(scene.ownShip)), [steer, controls, scene]);
  const running = phase === 'flying';
  useLayoutEffect(() => setRunning?.(running), [setRunning, running]);

  const fly = () => ask('flying');
  useTouchControls(role.kind === 'player', canFly && phase !== 'restarting', mode.feel, fly);
  useSoundtrack(scene);

  useEvents((event) => {
    if (event.type === 'focus' && !event.focused) interrupt();
    if (event.type !== 'key' || !canFly) return false;
    // What is still held from before the pause must not end it.
    if (phase !== 'flying' && event.action !== 'press') return false;
    const flies = second.keys?.hearKey(event) || controls.hearKey(event);
    if (flies && phase !== 'flying') fly();
    return flies;
  });
  const pointing = canFly && second.mouse ? second.mouse : steering ? controls : null;
  useMouse(pointing ? 'motion' : 'off', pointing !== controls);
  const hearMouse = (event: MouseEvent, at: Point) => {
    if (!pointing) return;
    if (event.action === 'press') fly();
    pointing.hearMouse(event, at);
  };

  const again = role.kind !== 'viewer' && (() => role.again());
  const waiting = phase === 'ready' || phase === 'paused';
  useKeys(cometsKeys, {
    pause: phase === 'flying' ? () => stopAt('paused') : (waiting || phase === 'restarting') && fly,
    restart: phase === 'flying' || phase === 'paused' ? () => stopAt('restarting') : !reply && again,
    autoFire: canFly && (() => session.changeSettings({ autoFire: !autoFire })),
    steering: canFly && (() => session.changeSettings({ mouse: steering ? 'clicks' : 'steering' })),
  });
  useKeys(commonKeys, { confirm: waiting ? fly : phase !== 'flying' && !reply && again });
  const answer = (command: Command) => {
    reply?.(command);
    // The keys that were held when the question came have been let go unheard.
    stopAt('flying');
  };
  return { phase, hearMouse, answer: reply && answer };
}
