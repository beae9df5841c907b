import { useLayoutEffect } from 'react';
import { ticksPerSecond } from '../../../kit/rules/rules.js';
import { keysOf } from '../../../kit/ui/keymap.js';
import { useFits } from '../../../kit/ui/screen.js';
import { useActive, useSession, useSetting } from '../../../kit/ui/session.js';
import { usePageState } from '../../../kit/ui/use-page-state.js';
import { BITS } from './controls.js';
import type { Feel } from './feel.js';
import { cometsKeys } from './keys.js';
import type { Scene } from './picture/scene.js';
import { Soundtrack } from './sounds.js';

/** Asks a browser for touch controls, each on the key that its action is bound to. */
export function useTouchControls(wanted: boolean, feel: Feel, canPause: boolean): void {
  const bindings = useSetting('keys');
  const isShown = [wanted, useActive(), useFits()].every(Boolean);
  const controls = (Object.keys(BITS) as (keyof typeof BITS)[]).filter((name) => BITS[name] & feel.keys);
  const names = canPause ? [...controls, 'pause' as const] : controls;
  const pad = Object.fromEntries(names.map((name) => [name, keysOf(cometsKeys[name], bindings)[0]]));
  usePageState(isShown && { pad });
}

/** Cues a browser's sounds. A match that jumps, as a replay does when it seeks, makes none. */
export function useSounds(scene: Scene): void {
  const { page } = useSession();
  const active = useActive();
  useLayoutEffect(() => {
    if (!page || !active) return;
    const soundtrack = new Soundtrack(ticksPerSecond(scene.match.game), scene.seat);
    return scene.match.store.subscribe(({ snapshot, steps }, before) => {
      if (steps === before.steps + 1) page.play(soundtrack.hear(snapshot, scene.ownShip));
    });
  }, [page, active, scene]);
}
