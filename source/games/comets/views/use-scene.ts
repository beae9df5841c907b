import { useLayoutEffect, useMemo } from 'react';
import type { Match } from '../../../core/match.js';
import { useSession } from '../../../ui/session.js';
import type { CometsSnapshot } from '../engine/snapshot.js';
import { Scene } from './picture/scene.js';

export function useScene(match: Match<unknown, CometsSnapshot>): Scene {
  const { settings } = useSession();
  const scene = useMemo(() => new Scene(match, () => settings.getState().calm), [match, settings]);
  useLayoutEffect(() => scene.follow(), [scene]);
  return scene;
}
