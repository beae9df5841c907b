import { useMemo } from 'react';
import type { Painter } from '../../../../kit/terminal/compositor.js';
import type { Size } from '../../../../kit/terminal/port.js';
import { Canvas } from '../../../../kit/ui/canvas.js';
import { useSession, useSetting } from '../../../../kit/ui/session.js';
import { ArcadeShip } from '../../engine/arcade/arcade-ship.js';
import { TICKS_PER_SECOND } from '../../engine/arcade/tuning.js';
import { THRUST } from '../../engine/command.js';
import type { ShipState } from '../../engine/snapshot.js';
import { SHIPS, type ShipId } from '../../engine/voyage/ships.js';
import { Lens } from '../picture/lens.js';
import { ShipPicture } from '../picture/ship.js';
import { useCoarse } from '../use-coarse.js';

/** In ticks: a rest, then one burn, and then the coast that tells the ships apart. */
const FLIGHT = { burnFrom: 20, burnUntil: 45, ticks: 200 };
/** The field units across the sample, which hold the longest coast. */
const SPAN = 620;

function flightOf(id: ShipId): ShipState[] {
  const { hull } = SHIPS[id];
  const ship = new ArcadeShip({ x: 40, y: 0 }, hull);
  ship.rotateRight(Math.round((hull.physics.ship.stepsPerRadian * Math.PI) / 2));
  return Array.from({ length: FLIGHT.ticks }, (_, tick) => {
    ship.steer(tick >= FLIGHT.burnFrom && tick < FLIGHT.burnUntil ? THRUST : 0);
    ship.move();
    return ship.state;
  });
}

/** Flies a ship through one short burn, and leaves its track. Give it a new `key` to fly again. */
export function ShipSample({ ship, columns, rows }: Size & { readonly ship: ShipId }) {
  const { clock } = useSession();
  const [calm, coarse] = [useSetting('calm'), useCoarse()];
  const paint = useMemo((): Painter => {
    const [flight, since, picture] = [flightOf(ship), clock.now(), new ShipPicture()];
    return (surface, now) => {
      const { width, height } = surface;
      const field = { width: SPAN, height: (SPAN * height) / width };
      const lens = new Lens(surface, field, width, height);
      const flown = flight.slice(0, calm ? undefined : 1 + ((now - since) * TICKS_PER_SECOND) / 1000);
      const y = field.height / 2;
      for (const [tick, { x, thrusting }] of flown.entries())
        if (thrusting || tick % 10 === 0) surface.pen('cyanDim').dot(x * lens.scaleX, y * lens.scaleY);
      const last = flown.at(-1);
      if (last) picture.draw(lens, { ...last, y, radius: 34 }, flown.length >> 2, coarse, { other: true });
      return flown.length < flight.length ? 'moving' : undefined;
    };
  }, [ship, clock, calm, coarse]);
  return <Canvas columns={columns} rows={rows} paint={paint} />;
}
