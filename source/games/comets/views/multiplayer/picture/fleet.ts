import type { Hue } from '../../../../../kit/canvas/tone.js';
import type { Point } from '../../../engine/field.js';
import type { Beacon, SharedSnapshot } from '../../../engine/multiplayer/snapshot.js';
import type { CometsEvent, ShipState } from '../../../engine/snapshot.js';
import { burst, effectsOf, score } from '../../picture/effects.js';
import type { Effect, Frame, Layer } from '../../picture/frame.js';
import type { Lens } from '../../picture/lens.js';
import { shipSize } from '../../picture/ship.js';
import { drawHostileShot, drawShot } from '../../picture/shots-and-pickups.js';
import type { Roster } from '../roster.js';
import { Tags } from './tags.js';

const BEACON_DOTS = 24;
/** The dots of the line along which one's own ship points, in its sizes ahead. */
const SIGHT = [2.5, 3.2, 3.9, 4.6, 5.3];

/** Every seat's ship, shots and name. Without colour, one's own is the solid ship, with a line of sight. */
export class Fleet implements Layer<SharedSnapshot> {
  private readonly tags = new Tags();

  constructor(
    private readonly roster: Roster,
    private readonly sky: Layer<SharedSnapshot>,
  ) {}

  effects({ deeds, tick }: SharedSnapshot, _salt: number, calm: boolean): Effect[] {
    if (deeds.at(-1)?.tick !== tick) return [];
    return deeds
      .filter((deed) => deed.tick === tick && deed.points > 0 && deed.by !== null && this.roster.at(deed.by).own)
      .map(({ at, points }) => score(at, points, calm));
  }

  under(frame: Frame, snapshot: SharedSnapshot): void {
    this.sky.under?.(frame, snapshot);
    for (const { state, badge } of this.roster.seated) {
      if (state.beacon) drawBeacon(frame.lens, state.beacon, badge.hue);
      if (state.ship && badge.own && !frame.coarse) drawSight(frame.lens, state.ship, badge.hue);
      if (badge.own) for (const shot of state.shots) drawShot(frame, shot, 'dot');
      else if (!snapshot.round) drawHarmlessShots(frame.lens, state.shots, badge.hue);
    }
  }

  over(frame: Frame, snapshot: SharedSnapshot): void {
    const { round } = snapshot;
    const { seated } = this.roster;
    for (const { state, badge } of seated) {
      if (state.ship)
        frame.drawShip(state.ship, { hue: badge.hue, other: !badge.own, hollow: badge.own ? undefined : badge.letter });
      if (round && !badge.own) for (const shot of state.shots) drawHostileShot(frame, shot);
    }
    this.sky.over?.(frame, snapshot);
    for (const { state, badge } of seated.reverse()) this.tags.draw(frame, state, badge, state.seat === round?.leader);
  }
}

/** What befalls the others is shown calmly and without words, or eight ships would fill the field with wreckage. */
export function effectsAmong(roster: Roster, event: CometsEvent, salt: number, calm: boolean): Effect[] {
  if (event.seat === undefined) return effectsOf(event, salt, calm);
  const { own, hue } = roster.at(event.seat);
  if (own) return effectsOf(event, salt, calm, hue);
  // A comet that leaves fragments is seen to break without any dust.
  if (event.type === 'comet-hit' && event.comet.size !== 'Small') return [];
  if (event.type === 'ship-lost') return [burst(event.ship, hue, salt, calm)];
  return effectsOf(event, salt, true, hue).filter(({ words }) => !words);
}

/** A team-mate's are single dots, which leaves • to mean one's own. */
function drawHarmlessShots(lens: Lens, shots: readonly Point[], hue: Hue): void {
  lens.surface.pen(hue);
  for (const shot of shots) {
    const { x, y } = lens.place(shot);
    lens.surface.dot(x, y);
  }
}

function drawSight(lens: Lens, ship: ShipState, hue: Hue): void {
  const { x, y } = lens.place(ship);
  const size = shipSize(lens, ship);
  const [across, down] = [size * Math.sin(ship.angle), size * Math.cos(ship.angle)];
  lens.surface.pen(hue);
  for (const ahead of SIGHT) lens.surface.dot(x + ahead * across, y + ahead * down);
}

/** A dotted ring, which closes as the rescue goes on. */
function drawBeacon(lens: Lens, beacon: Beacon, hue: Hue): void {
  const { x, y } = lens.place(beacon);
  const radius = beacon.radius * lens.scaleX;
  const surface = lens.surface.pen(hue);
  surface.circle(x, y, radius, BEACON_DOTS);
  for (let angle = 0; angle < beacon.progress * 2 * Math.PI; angle += 1 / radius) {
    surface.dot(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  if (radius > 7) surface.text((x >> 1) - 1, (y >> 2) - 1, 'SOS', { tone: hue, bold: true });
}
