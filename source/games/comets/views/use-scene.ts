import { useLayoutEffect, useMemo } from 'react';
import type { MatchView } from '../../../kit/rules/match.js';
import { useSetting } from '../../../kit/ui/session.js';
import type { CometsSnapshot } from '../engine/snapshot.js';
import type { ModeView } from './mode-view.js';
import { Scene } from './picture/scene.js';
import { useCoarse } from './use-coarse.js';

export function useScene(match: MatchView<unknown, CometsSnapshot>, mode: ModeView, seat = 0): Scene {
  const [calm, coarse] = [useSetting('calm'), useCoarse()];
  // biome-ignore lint/correctness/useExhaustiveDependencies: a change of options keeps the scene and its effects
  const scene = useMemo(() => new Scene(match, mode, { calm, coarse }, seat), [match, mode, seat]);
  useLayoutEffect(() => {
    scene.options = { calm, coarse };
  }, [scene, calm, coarse]);
  useLayoutEffect(() => scene.follow(), [scene]);
  return scene;
}
