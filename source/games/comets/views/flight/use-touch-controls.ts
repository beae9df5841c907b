import { useLayoutEffect } from 'react';
import { type PadLayout, usePad } from '../../../../kit/ui/browser/use-pad.js';
import { useTouch } from '../../../../kit/ui/browser/use-touch.js';
import { useSession, useSetting } from '../../../../kit/ui/session.js';
import type { Settings } from '../../../../kit/ui/settings.js';
import { cometsKeys } from '../keys.js';
import { BITS } from './controls.js';
import type { Feel } from './feel.js';

const PADS: Record<NonNullable<Settings['pad']>, PadLayout<keyof typeof cometsKeys>> = {
  stick: {
    left: { label: 'Steer', thumb: 'left', isStick: true },
    hyperspace: { label: 'Jump', thumb: 'right', isSmall: true, needsTap: true },
    shield: { label: 'Shield', thumb: 'right', isSmall: true },
    thrust: { label: 'Thrust', thumb: 'right' },
  },
  buttons: {
    hyperspace: { label: 'Jump', thumb: 'left', isSmall: true, needsTap: true },
    left: { label: '◄', thumb: 'left' },
    right: { label: '►', thumb: 'left' },
    shield: { label: 'Shield', thumb: 'right', isSmall: true },
    thrust: { label: 'Thrust', thumb: 'right', overlaps: true },
    fire: { label: 'Fire', thumb: 'right', overlaps: true },
  },
};

/** Whether the player steers with a touch screen's stick. */
export function useHasStick(): boolean {
  return [useTouch(), useSetting('pad') !== 'buttons'].every(Boolean);
}

/**
 * Shows the touch buttons that a mode has a use for. When the ship is not the player's to fly, the pad is blank but
 * keeps its room, so that no button of a result appears under a thumb that is still tapping.
 */
export function useTouchControls(isPlayer: boolean, flies: boolean, feel: Feel, onStick: () => void): void {
  const controls = (Object.keys(BITS) as (keyof typeof BITS)[]).filter((name) => flies && BITS[name] & feel.keys);
  const actions = Object.fromEntries(controls.map((name) => [name, cometsKeys[name]]));
  usePad(PADS[useHasStick() ? 'stick' : 'buttons'], isPlayer && actions);
  const touch = useSession().page?.touch?.screen.store;
  useLayoutEffect(() => touch?.subscribe((now, before) => now.stick && !before.stick && onStick()));
}
