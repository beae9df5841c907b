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
/** Shares of the link's speed to send at: to shrink a queue, and to stay clear of one. */
const SHARE = { easing: 0.8, cruising: 0.9 };
/** The rate creeps up by the trip while no queue forms, and leaps once it is well past the speed last measured. */
const GROWTH = { creep: 1.012, leapAbove: 1.25, leap: 1.2 };
/** A queue that outlasts this many trips may be a longer route instead. */
const STUBBORN_TRIPS = 12;
/** A link that has had time to spare for this many trips is no longer paced. */
const EASY_TRIPS = 40;
const TRIPS_AVERAGED = 5;
/** Fewer bytes than this take no time worth measuring, so a delay behind them has some other cause. */
const MIN_BYTES_MEASURED = 1000;
const SLOWEST_BYTES_PER_MS = 0.25;
const MAX_LATENCY_MS = 1500;

/** Works out a link's latency and speed from how long its answers take. */
export class LinkGauge {
  private measuredRate = Number.POSITIVE_INFINITY;
  /** The quickest trip since the link was last known to be empty. */
  private best: { ms: number; bytes: number } | undefined;
  private recent: Trip[] = [];
  /** Bytes per millisecond that the link carried when it was last full, or 0 if that is out of date. */
  private speed = Number.POSITIVE_INFINITY;
  private easyTrips = 0;
  private queuedTrips = 0;

  /** Bytes per millisecond that may be sent. */
  get rate(): number {
    return this.measuredRate;
  }

  /** Whether the rate is what limits the frames. */
  get limiting(): boolean {
    return this.measuredRate < Number.POSITIVE_INFINITY && this.easyTrips === 0;
  }

  /** How long the answer to a frame takes when nothing is ahead of it. */
  expected(bytes: number): number | undefined {
    return this.best && this.best.ms + Math.max(0, bytes - this.best.bytes) / this.measuredRate;
  }

  /** Learns from a trip made while frames flowed, and says whether the link must now be left to empty. */
  observe(trip: Trip): 'flowing' | 'backlogged' {
    const queued = this.queued(trip);
    const [oldest] = this.recent;
    const previous = this.recent.at(-1);
    this.recent = [...this.recent, trip].slice(-TRIPS_AVERAGED);
    if (this.showsFasterLink(trip)) this.speed = 0;
    if (!this.best || duration(trip) < this.best.ms) this.takeAsBest(trip);
    if (queued > QUEUE_MS.severe) return 'backlogged';
    if (!oldest || !previous || this.measuredRate === Number.POSITIVE_INFINITY) return 'flowing';
    if (queued <= QUEUE_MS.mild) {
      this.speedUp(previous, trip);
      return 'flowing';
    }
    if (this.isBusy(oldest, trip)) this.measure(oldest, trip);
    this.queuedTrips += 1;
    return this.queuedTrips < STUBBORN_TRIPS ? 'flowing' : 'backlogged';
  }

  /** Takes the link's speed from two answers, if the second had to queue: only then was the link full between them. */
  measure(from: Trip, to: Trip): void {
    if (to.total - from.total < MIN_BYTES_MEASURED || this.queued(to) <= QUEUE_MS.mild) return;
    const speed = (to.total - from.total) / (to.answeredAt - from.answeredAt);
    this.speed = Math.max(SLOWEST_BYTES_PER_MS, speed);
    this.measuredRate = SHARE.easing * this.speed;
    this.easyTrips = 0;
  }

  forgetSpeed(): void {
    this.measuredRate = Number.POSITIVE_INFINITY;
  }

  /** Starts afresh from a trip through an empty link. */
  restart(trip: Trip): void {
    this.takeAsBest(trip);
    this.recent = [trip];
    this.queuedTrips = 0;
  }

  private queued(trip: Trip): number {
    return duration(trip) - (this.expected(trip.bytes) ?? Number.POSITIVE_INFINITY);
  }

  /** Whether a frame came through far sooner than its size should have let it. */
  private showsFasterLink(trip: Trip): boolean {
    if (!this.best || trip.bytes < this.best.bytes) return false;
    const extraMs = (trip.bytes - this.best.bytes) / this.measuredRate;
    return -this.queued(trip) > QUEUE_MS.mild + extraMs / 2;
  }

  private takeAsBest(trip: Trip): void {
    this.best = { ms: Math.min(duration(trip), MAX_LATENCY_MS), bytes: trip.bytes };
  }

  private speedUp(previous: Trip, trip: Trip): void {
    this.queuedTrips = 0;
    if (this.isBusy(previous, trip)) {
      this.easyTrips = 0;
      const growth = this.measuredRate > GROWTH.leapAbove * this.speed ? GROWTH.leap : GROWTH.creep;
      this.measuredRate = Math.max(this.measuredRate * growth, SHARE.cruising * this.speed);
    } else if (++this.easyTrips >= EASY_TRIPS) {
      this.forgetSpeed();
    }
  }

  /** Whether most of the rate was used. A screen nearly at rest proves nothing about the link. */
  private isBusy(from: Trip, to: Trip): boolean {
    return (to.total - from.total) / this.measuredRate > (to.askedAt - from.askedAt) / 2;
  }
}

function duration({ askedAt, answeredAt }: Trip): number {
  return answeredAt - askedAt;
}
