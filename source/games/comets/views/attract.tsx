import { useLayoutEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Clock } from '../../../kit/rules/clock.js';
import { Match } from '../../../kit/rules/match.js';
import { ticksPerSecond } from '../../../kit/rules/rules.js';
import { botSource, Runner } from '../../../kit/rules/runner.js';
import type { Painter } from '../../../kit/terminal/compositor.js';
import type { Size } from '../../../kit/terminal/port.js';
import { Canvas } from '../../../kit/ui/canvas.js';
import { useActive, useSession, useSetting } from '../../../kit/ui/session.js';
import { ArcadeEngine, arcade } from '../engine/arcade/arcade.js';
import { Wave } from '../engine/arcade/wave.js';
import { World } from '../engine/arcade/world.js';
import { createAutopilot } from '../engine/autopilot.js';
import { gap } from '../engine/field.js';
import { arcadeView } from './modes/arcade.js';
import { Lens } from './picture/lens.js';
import { drawStars, starShifts } from './picture/stars.js';
import { useScene } from './use-scene.js';

/** After this the picture stands still, so that an idle menu costs nothing. */
const SHOW_SECONDS = 20;
/** Where a calm player's still is taken: the first wave, under fire. */
const STILL_SECONDS = 4;
/** How far the ship may stray from the middle before the camera follows, as a share of the window. */
const SLACK = 0.2;

/** The show skips to a wave with enough in it to look at. */
const FIRST_WAVE = 3;

function start(seed: string): ArcadeEngine {
  const world = new World(seed);
  world.wave = new Wave(seed, FIRST_WAVE);
  world.wave.age = -1;
  return new ArcadeEngine(world);
}

function startShow(ticks: number, clock: Clock) {
  const match = new Match({ ...arcade, start }, 'attract', {});
  const runner = new Runner(match, clock);
  runner.setSource(0, botSource({ choose: createAutopilot() }));
  for (let done = 0; done < ticks; done++) void runner.step();
  const { width, height } = match.store.getState().snapshot.field;
  return { match, runner, camera: { x: width / 2, y: height / 2 } };
}

/** The autopilot at work, seen through a window that follows it. */
export function Attract(size: Size) {
  const { clock } = useSession();
  const [calm, active] = [useSetting('calm'), useActive()];
  const rate = ticksPerSecond(arcade);
  const { match, runner, camera } = useMemo(
    () => startShow(calm ? STILL_SECONDS * rate : 0, clock),
    [calm, rate, clock],
  );
  const scene = useScene(match, arcadeView);
  const resting = useStore(match.store, ({ steps }) => calm || steps >= SHOW_SECONDS * rate);
  useLayoutEffect(() => {
    if (active && !resting) runner.start();
    return () => runner.stop();
  }, [runner, active, resting]);

  const paint: Painter = (surface, now) => {
    const { field, ship } = match.store.getState().snapshot;
    // Close enough that the field's edges are well outside the window.
    const scale = Math.max(1 / 6, surface.width / (field.width * 0.8), surface.height / (field.height * 0.75));
    const follow = (from: number, to: number, length: number, window: number) => {
      const off = gap(from, to, length);
      return from + Math.sign(off) * Math.max(0, Math.abs(off) - (window * SLACK) / scale);
    };
    camera.x = follow(camera.x, ship?.x ?? camera.x, field.width, surface.width);
    camera.y = follow(camera.y, ship?.y ?? camera.y, field.height, surface.height);
    const [width, height] = [Math.round(field.width * scale), Math.round(field.height * scale)];
    const left = Math.round(camera.x * scale - surface.width / 2);
    const top = Math.round(camera.y * scale - surface.height / 2);
    const lens = new Lens(surface, field, width, height, left, top);
    drawStars(surface, starShifts(lens, scene.travel));
    return scene.draw(lens, scene.time(now));
  };
  return <Canvas {...size} paint={paint} watch={match.store} />;
}
