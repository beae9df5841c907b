import type { SharedSnapshot } from '../engine/multiplayer/snapshot.js';
import type { CometsSnapshot, CometsEvent as EngineEvent } from '../engine/snapshot.js';
import type { VoyageEvent, VoyageSnapshot } from '../engine/voyage/snapshot.js';
import type { CometsEvent } from './events-api.js';

type Snapshot = CometsSnapshot & Partial<Pick<SharedSnapshot, 'deeds'> & Pick<VoyageSnapshot, 'voyage'>>;

/** What the last frame did, as programs see it. */
export function eventsOf(snapshot: Snapshot): CometsEvent[] {
  const events: CometsEvent[] = [];
  for (const event of snapshot.events) {
    const view = eventView(event, snapshot);
    if (view) events.push(event.seat === undefined ? view : { ...view, seat: event.seat });
  }
  for (const event of snapshot.voyage?.events ?? []) {
    const view = voyageEventView(event);
    if (view) events.push(view);
  }
  return events;
}

function eventView(event: EngineEvent, { tick, deeds, voyage }: Snapshot): CometsEvent | null {
  switch (event.type) {
    case 'ship-lost': {
      const by = deeds?.find((deed) => deed.tick === tick && deed.seat === event.seat && deed.what === event.cause)?.by;
      const { x, y } = event.ship;
      return { type: event.type, x, y, cause: voyage?.killer ?? event.cause, ...(typeof by === 'number' && { by }) };
    }
    case 'fired':
    case 'ship-spawned':
    case 'shield-hit':
    case 'hyperspace-out':
    case 'hyperspace-in':
      return { type: event.type, x: event.ship.x, y: event.ship.y };
    case 'comet-hit': {
      const { id, size, x, y } = event.comet;
      return { type: event.type, id, size, x, y, points: event.points };
    }
    case 'saucer-hit':
      return { type: event.type, id: event.saucer.id, kind: event.saucer.kind, points: event.points };
    case 'saucer-arrived':
    case 'saucer-left':
      return { type: event.type, id: event.saucer.id, kind: event.saucer.kind };
    case 'pickup-taken':
      return { type: event.type, id: event.pickup.id, kind: event.pickup.kind };
    case 'multiplier':
      return { type: event.type, from: event.from, to: event.to };
    case 'extra-life':
      return { type: event.type };
    case 'wave-started':
    case 'wave-cleared':
      return { type: event.type, wave: event.wave };
    default:
      return null;
  }
}

function voyageEventView(event: VoyageEvent): CometsEvent | null {
  switch (event.type) {
    case 'foe-hit':
      return { type: event.type, id: event.foe.id, kind: event.foe.kind };
    case 'foe-destroyed':
      return { type: event.type, id: event.foe.id, kind: event.foe.kind, points: event.points };
    case 'blast':
      return { type: event.type, x: event.at.x, y: event.at.y, radius: event.at.radius, hostile: event.hostile };
    case 'bonus':
      return { type: event.type, for: event.for, points: event.points };
    default:
      return null;
  }
}
