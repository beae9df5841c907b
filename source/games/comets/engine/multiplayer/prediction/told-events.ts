import type { CometsEvent } from '../../snapshot.js';

/** The player's own doings, which must answer at once. All else waits for the server. */
const PREDICTED: ReadonlySet<CometsEvent['type']> = new Set([
  'fired',
  'comet-hit',
  'saucer-hit',
  'shield-hit',
  'hyperspace-out',
  'hyperspace-in',
  'pickup-taken',
]);
/** An event may really happen so many ticks after it was predicted to, as when the keys reach the server late. */
const MAX_SLIP = 30;

/** What the event is about, if that can happen only once. It may turn out to be someone else's doing. */
function subjectOf(event: CometsEvent): string | null {
  if (event.type === 'comet-hit') return `comet ${event.comet.id}`;
  if (event.type === 'saucer-hit') return `saucer ${event.saucer.id}`;
  return event.type === 'pickup-taken' ? `pickup ${event.pickup.id}` : null;
}

const nameOf = (event: CometsEvent) => subjectOf(event) ?? `${event.type} ${event.seat}`;

/** Lets each event through once, however often its tick is played: when it is predicted, or else when it is confirmed. */
export class ToldEvents {
  /** Told as predictions, and not yet confirmed. */
  private early: { readonly name: string; readonly tick: number }[] = [];
  private untold: CometsEvent[] = [];

  constructor(private readonly seat: number) {}

  confirm(events: readonly CometsEvent[], tick: number): void {
    this.early = this.early.filter((told) => tick - told.tick <= MAX_SLIP);
    for (const event of events) {
      const name = nameOf(event);
      const at = this.early.findIndex((told) => told.name === name);
      if (at < 0) this.untold.push(event);
      else this.early.splice(at, 1);
    }
  }

  /** The events to show at a new predicted tick, given those that it holds. */
  take(predicted: readonly CometsEvent[], tick: number): CometsEvent[] {
    const events = this.untold.splice(0);
    for (const event of predicted) {
      if (event.seat !== this.seat || !PREDICTED.has(event.type)) continue;
      const name = nameOf(event);
      const mayRecur = event.type === 'fired' || event.type === 'shield-hit';
      if (!mayRecur && this.early.some((told) => told.name === name)) continue;
      this.early.push({ name, tick });
      events.push(event);
    }
    return events;
  }
}
