import { letter, lettersFit } from '../../../../kit/canvas/lettering.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
import { DIM, type Hue } from '../../../../kit/canvas/tone.js';
import type { Point } from '../../engine/field.js';
import type { Body, CometsEvent, ShipState } from '../../engine/snapshot.js';
import { COMET_HUES } from './comet.js';
import type { Effect } from './frame.js';
import { scatter } from './scatter.js';
import { HULL, hullPoint, shipSize } from './ship.js';
import { PICKUP_NAMES, SAUCER_HUE } from './shots-and-pickups.js';

const easeOut = (progress: number) => 1 - (1 - progress) ** 2.4;

/** Debris is dim and loose, as all scenery is. */
export function burst(at: Body, hue: Hue, salt: number, calm: boolean): Effect {
  return {
    seconds: 0.55,
    givesWay: true,
    draw(lens, progress) {
      const { x, y } = lens.place(at);
      const radius = at.radius * lens.scaleX;
      lens.surface.pen(DIM[hue]);
      for (let grain = Math.round((5 + radius * 1.3) * (calm ? 0.5 : 1)); grain > 0; grain--) {
        if (progress > 0.45 + 0.55 * scatter(grain, salt + 2)) continue;
        const angle = scatter(grain, salt) * 2 * Math.PI;
        const reach = (radius + 4) * (0.25 + (calm ? 0.5 : easeOut(progress) * 1.5)) * (0.4 + scatter(grain, salt + 1));
        lens.surface.dot(x + reach * Math.sin(angle), y + reach * Math.cos(angle));
      }
    },
  };
}

function wreck(ship: ShipState, hue: Hue): Effect {
  return {
    seconds: 1.5,
    draw(lens, progress) {
      const centre = lens.place(ship);
      const size = shipSize(lens, ship);
      lens.surface.pen(progress < 0.7 ? hue : DIM[hue]);
      for (const [index, [from, to]] of HULL.entries()) {
        const [ahead, aside] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
        const middle = hullPoint([ahead, aside], centre, ship.angle, size * (1 + 4.5 * easeOut(progress)));
        const angle = ship.angle + progress * (index % 2 ? 3 + index : -4);
        const end = hullPoint([from[0] - ahead, from[1] - aside], middle, angle, size);
        lens.surface.line(end.x, end.y, 2 * middle.x - end.x, 2 * middle.y - end.y);
      }
    },
  };
}

/** From and to are in the body's radii. */
export function ring(at: Body, hue: Hue, from: number, to: number): Effect {
  return {
    seconds: 0.4,
    draw(lens, progress) {
      const { x, y } = lens.place(at);
      const radius = Math.max(3, at.radius * lens.scaleX) * (from + (to - from) * easeOut(progress));
      lens.surface.pen(DIM[hue]).circle(x, y, radius, 20);
    },
  };
}

/** The rows that a label tries, from its own. */
const NUDGES = [0, -1, 1, -2, 2, -3, 3];

/** A label is shown whole or not at all, and never hides a threat: it steps aside to a row that has room. */
export function label(at: Point, text: string, hue: Hue, calm: boolean): Effect {
  let nudge = 0;
  return {
    seconds: 0.9,
    words: true,
    draw(lens, progress) {
      const { surface } = lens;
      const { x, y } = lens.place(at);
      if (x < 0 || x >= surface.width) return;
      const column = Math.max(0, Math.min(surface.columns - text.length, (x - text.length) >> 1));
      const row = (y >> 2) - (calm ? 0 : Math.floor(progress * 2));
      const hasRoom = (by: number) => surface.isClear(column, row + by, text.length);
      const found = hasRoom(nudge) ? nudge : NUDGES.find(hasRoom);
      if (found === undefined) return;
      nudge = found;
      surface.text(column, row + nudge, text, { tone: progress < 0.6 ? hue : DIM[hue] });
    },
  };
}

/** Points, shown where they were earned. */
export function score(at: Point, points: number, calm: boolean): Effect {
  return { ...label(at, `+${points}`, 'grey', calm), givesWay: true };
}

export function headline(text: string, hue: Hue, seconds = 2.5, row = 1): Effect {
  return { seconds, words: true, draw: ({ surface }) => surface.centredText(row, text, { tone: hue, bold: true }) };
}

/** Large letters high on the field, or plain ones where those would not fit. */
export function banner(field: Surface, text: string, hue: Hue, y = field.height / 4): void {
  if (lettersFit(field, text)) letter(field.pen(hue), text, field.width / 2, y, field.height / 6);
  else field.centredText(y >> 2, text, { tone: hue, bold: true });
}

/** What an event looks like. `salt` makes each burst its own. */
export function effectsOf(event: CometsEvent, salt: number, calm: boolean, shipHue: Hue = 'cyan'): Effect[] {
  const kill = (body: Body, hue: Hue, points: number) => [
    burst(body, hue, salt, calm),
    ...(points > 0 ? [score(body, points, calm)] : []),
  ];
  const moving = (effect: Effect) => (calm ? [] : [effect]);
  switch (event.type) {
    case 'comet-hit':
      return kill(event.comet, COMET_HUES[event.comet.size], event.points);
    case 'saucer-hit':
      return [...kill(event.saucer, SAUCER_HUE, event.points), ...moving(ring(event.saucer, SAUCER_HUE, 1, 4))];
    case 'ship-lost':
      return [
        burst({ ...event.ship, radius: event.ship.radius * 3 }, 'yellow', salt, calm),
        wreck(event.ship, shipHue),
      ];
    case 'hyperspace-out':
      return moving(ring(event.ship, shipHue, 3, 0));
    case 'hyperspace-in':
    case 'ship-spawned':
      return moving(ring(event.ship, shipHue, 8, 2));
    case 'shield-hit':
      return moving(ring(event.ship, 'green', 2, 4));
    case 'pickup-taken':
      return [label(event.pickup, PICKUP_NAMES[event.pickup.kind], 'green', calm)];
    case 'extra-life':
      return [headline('EXTRA SHIP', 'green')];
    default:
      return [];
  }
}
