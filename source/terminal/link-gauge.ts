/** A status query and its answer. */
export interface Trip {
  readonly askedAt: number;
  readonly answeredAt: number;
  /** Bytes in the frame that carried the query. */
  readonly bytes: number;
  /** Bytes and frames ever sent, up to and including that frame. */
  readonly total: number;
  readonly frames: number;
}

/** A trip this much longer than the best met a queue. Anything less passes for jitter. */
export const QUEUE_MS = { mild: 60, severe: 150 };
/** Sending at this share of a full link lets its queue empty. */
const SHARE = 0.9;
/** The rate creeps up while no queue forms, then leaps once creeping should have found the old limit. */
const GROWTH = { creep: 1.012, creepingTrips: 16, leap: 1.25 };
/** A queue that outlasts this many trips may be a longer route instead. */
const STUBBORN_TRIPS = 8;
const TRIPS_AVERAGED = 4;
/** A link that takes this many frames between two queries with half its time to spare needs no pacing. */
const FLOWING_FRAMES = 3;
const SLOWEST_BYTES_PER_MS = 0.25;
const LONGEST_LATENCY_MS = 1500;

/** Works out a link's latency and speed from how long its answers take. */
export class LinkGauge {
  /** Bytes per millisecond that may be sent. */
  rate = Number.POSITIVE_INFINITY;
  /** The quickest trip since the link was last known to be empty. */
  #best: { ms: number; bytes: number } | undefined;
  #recent: Trip[] = [];
  #calmTrips = 0;
  #queuedTrips = 0;

  /** How long the answer to a frame takes when nothing is ahead of it. */
  expected(bytes: number): number | undefined {
    return this.#best && this.#best.ms + Math.max(0, bytes - this.#best.bytes) / this.rate;
  }

  /** Learns from a trip made while frames flowed, and says whether the link must now be left to empty. */
  observe(trip: Trip): 'flowing' | 'backlogged' {
    const queued = duration(trip) - (this.expected(trip.bytes) ?? Number.POSITIVE_INFINITY);
    const [oldest] = this.#recent;
    const previous = this.#recent.at(-1);
    this.#recent = [...this.#recent, trip].slice(-TRIPS_AVERAGED);
    if (!this.#best || duration(trip) < this.#best.ms) this.#takeAsBest(trip);
    if (queued > QUEUE_MS.severe) return 'backlogged';
    if (!oldest || !previous || this.rate === Number.POSITIVE_INFINITY) return 'flowing';
    if (queued <= QUEUE_MS.mild) {
      this.#speedUp(previous, trip);
      return 'flowing';
    }
    if (busyShare(oldest, trip, this.rate) > 1 / 2) this.measure(oldest, trip);
    this.#queuedTrips += 1;
    return this.#queuedTrips < STUBBORN_TRIPS ? 'flowing' : 'backlogged';
  }

  /** Takes the link's speed from two answers between which it was never idle. */
  measure(from: Trip, to: Trip): void {
    const speed = (to.total - from.total) / (to.answeredAt - from.answeredAt);
    if (speed > 0) this.rate = Math.max(SLOWEST_BYTES_PER_MS, SHARE * speed);
    this.#calmTrips = 0;
  }

  /** Starts afresh from a trip through an empty link. */
  restart(trip: Trip): void {
    this.#takeAsBest(trip);
    this.#recent = [trip];
    this.#queuedTrips = 0;
  }

  #takeAsBest(trip: Trip): void {
    this.#best = { ms: Math.min(duration(trip), LONGEST_LATENCY_MS), bytes: trip.bytes };
  }

  #speedUp(previous: Trip, trip: Trip): void {
    this.#queuedTrips = 0;
    if (busyShare(previous, trip, this.rate) > 1 / 2) {
      this.#calmTrips += 1;
      this.rate *= this.#calmTrips > GROWTH.creepingTrips ? GROWTH.leap : GROWTH.creep;
    } else if (trip.frames - previous.frames >= FLOWING_FRAMES && this.#calmTrips > GROWTH.creepingTrips) {
      this.rate = Number.POSITIVE_INFINITY;
    }
  }
}

function duration({ askedAt, answeredAt }: Trip): number {
  return answeredAt - askedAt;
}

/** How much of the rate was used. A screen nearly at rest proves nothing about the link. */
function busyShare(from: Trip, to: Trip, rate: number): number {
  return (to.total - from.total) / rate / (to.askedAt - from.askedAt);
}
