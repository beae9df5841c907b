import { useLayoutEffect, useMemo } from 'react';
import type { MatchView } from '../../../core/match.js';
import { useSession } from '../../../ui/session.js';
import type { CometsSnapshot } from '../engine/snapshot.js';
import type { ModeView } from './mode-view.js';
import { Scene } from './picture/scene.js';

export function useScene(match: MatchView<unknown, CometsSnapshot>, mode: ModeView, seat = 0): Scene {
  const { settings, terminal } = useSession();
  const scene = useMemo(() => {
    const taste = () => ({ calm: settings.getState().calm, coarse: terminal.getState().glyphs !== 'braille' });
    return new Scene(match, mode, taste, seat);
  }, [match, mode, seat, settings, terminal]);
  useLayoutEffect(() => scene.follow(), [scene]);
  return scene;
}
