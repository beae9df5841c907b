import { useEffect, useState } from 'react';
import { Match } from '../../../core/match.js';
import type { Painter } from '../../../terminal/compositor.js';
import type { Size } from '../../../terminal/port.js';
import { Canvas } from '../../../ui/canvas.js';
import { useSession, useSetting, useTerminal } from '../../../ui/session.js';
import { KEYPAD } from '../engine/board.js';
import { classic } from '../engine/modes.js';
import { paintFences } from './picture/fences.js';
import { paintHerd, TRAVEL_MS } from './picture/herd.js';
import { Lawn } from './picture/lawn.js';
import { useTravel } from './use-travel.js';

const TURN_MS = 1400;
/** The dog's round. After it the picture stands still, so that an idle menu costs nothing. */
const ROUND = [5, 9, 7, 3, 1, 5];

function startShow() {
  const match = new Match(classic, 'attract', { cats: 7, size: KEYPAD.size, walk: false });
  match.playAll(ROUND.slice(0, 1));
  return match;
}

/** A few turns of a real game. */
export function Attract(size: Size) {
  const { clock } = useSession();
  const [calm, glyphs] = [useSetting('calm'), useTerminal('glyphs')];
  const [match] = useState(startShow);
  const travelAt = useTravel(match);
  useEffect(() => {
    if (calm) return;
    const turn = () => {
      const square = ROUND[match.store.getState().steps];
      if (square !== undefined && match.play(square)) cancel = clock.after(TURN_MS, turn);
    };
    let cancel = clock.after(TURN_MS, turn);
    return () => cancel();
  }, [calm, clock, match]);

  const lawn = new Lawn(KEYPAD, { column: 0, row: 0, ...size });
  const paint: Painter = (surface, now) => {
    const { snapshot } = match.store.getState();
    const travel = travelAt(now);
    const ground = paintFences(surface, lawn, { snapshot, cursor: null, counsel: null });
    paintHerd(surface, lawn, { snapshot, travel, glyphs, calm }, ground);
    return travel && travel.elapsedMs < TRAVEL_MS ? 'moving' : undefined;
  };
  return <Canvas {...size} paint={paint} watch={match.store} />;
}
