import { useEffect, useState } from 'react';
import { createStore } from 'zustand/vanilla';
import { cancelAll } from '../../../kit/rules/clock.js';
import type { Painter } from '../../../kit/terminal/compositor.js';
import type { Size } from '../../../kit/terminal/port.js';
import { Canvas } from '../../../kit/ui/canvas.js';
import { useSession, useSetting, useTerminal } from '../../../kit/ui/session.js';
import { letterOf } from '../engine/wording.js';
import { type Mood, paintCat, paintDog, type Spot } from './picture/animals.js';
import { artsOf } from './picture/art.js';
import { between, HOP_MS } from './picture/herd.js';

const BEAT_MS = 1300;
const [ACROSS, DOWN] = [4, 2];
const DOG = '*';
/** Who sits where in each beat, the upper row first. After the last the picture stands still, and costs nothing. */
const BEATS = ['AB.CD*EF', 'ABECD.*F', 'A*ECDB.F', 'A.EC*BDF', 'AB.CE*DF'];
const AT_EASE: readonly Mood[] = ['smug', 'happy', 'watchful', 'curious', 'happy', 'cross'];

const bare = () => undefined;

/** The dog tries to sit with one cat after another, and each has somewhere else to be. */
export function Attract(size: Size) {
  const { clock } = useSession();
  const [calm, glyphs] = [useSetting('calm'), useTerminal('glyphs')];
  const [show] = useState(() => createStore(() => ({ beat: 0, since: Number.NEGATIVE_INFINITY })));
  useEffect(() => {
    if (calm || show.getState().beat > 0) return;
    const later = BEATS.slice(1).map((_, index) =>
      clock.after((index + 1) * BEAT_MS, () => show.setState({ beat: index + 1, since: clock.now() })),
    );
    return cancelAll(later);
  }, [calm, clock, show]);

  const art = artsOf(glyphs).find(({ columns, rows }) => columns * ACROSS <= size.columns && rows * DOWN < size.rows);
  const paint: Painter = (surface, now) => {
    if (!art) return;
    const { beat, since } = show.getState();
    const share = (now - since) / HOP_MS;
    const pitch = Math.min(art.columns + 2, Math.floor(size.columns / ACROSS));
    const seatOf = (who: string, at: number) => BEATS[Math.max(0, at)]?.indexOf(who) ?? 0;
    const spot = (seat: number): Spot => ({
      art,
      column: ((size.columns - pitch * (ACROSS - 1) - art.columns + 1) >> 1) + (seat % ACROSS) * pitch,
      row: ((size.rows - (art.rows + 1) * DOWN + 2) >> 1) + Math.floor(seat / ACROSS) * (art.rows + 1),
    });
    const spotOf = (who: string) =>
      between(spot(seatOf(who, beat - 1)), spot(seatOf(who, beat)), Math.min(1, share), 1);
    paintDog(surface, spotOf(DOG), { mood: 'watchful' }, bare);
    for (const [cat, ease] of AT_EASE.entries()) {
      const ousted = seatOf(letterOf(cat), beat - 1) === seatOf(DOG, beat);
      paintCat(surface, spotOf(letterOf(cat)), { cat, mood: ousted ? 'startled' : ease }, bare);
    }
    return share < 1 ? 'moving' : undefined;
  };
  return <Canvas {...size} paint={paint} watch={show} />;
}
