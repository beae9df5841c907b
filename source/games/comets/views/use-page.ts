import { useMemo } from 'react';
import { ticksPerSecond } from '../../../kit/rules/rules.js';
import { type PadLayout, usePad } from '../../../kit/ui/use-pad.js';
import { useSounds } from '../../../kit/ui/use-sounds.js';
import type { CometsSnapshot } from '../engine/snapshot.js';
import { BITS } from './controls.js';
import type { Feel } from './feel.js';
import { cometsKeys } from './keys.js';
import type { Scene } from './picture/scene.js';
import { SOUNDS, Soundtrack } from './sounds.js';

const PAD: PadLayout<keyof typeof cometsKeys> = {
  hyperspace: { label: 'Jump', thumb: 'left', isSmall: true, needsTap: true },
  pause: { label: 'Pause', thumb: 'left', isSmall: true, needsTap: true },
  left: { label: '◄', thumb: 'left' },
  right: { label: '►', thumb: 'left' },
  shield: { label: 'Shield', thumb: 'right', isSmall: true },
  thrust: { label: 'Thrust', thumb: 'right', overlaps: true },
  fire: { label: 'Fire', thumb: 'right', overlaps: true },
};

/** Shows the touch buttons that a mode has a use for. */
export function useTouchControls(wanted: boolean, feel: Feel, canPause: boolean): void {
  const controls = (Object.keys(BITS) as (keyof typeof BITS)[]).filter((name) => BITS[name] & feel.keys);
  const names = canPause ? [...controls, 'pause' as const] : controls;
  usePad(PAD, wanted && Object.fromEntries(names.map((name) => [name, cometsKeys[name]])));
}

export function useSoundtrack(scene: Scene): void {
  const soundsOf = useMemo(() => {
    const soundtrack = new Soundtrack(ticksPerSecond(scene.match.game), scene.seat);
    return (snapshot: CometsSnapshot) => soundtrack.hear(snapshot, scene.ownShip).map((name) => SOUNDS[name]);
  }, [scene]);
  useSounds(scene.match, soundsOf);
}
