import { LinkGauge, QUEUE_MS, type Trip } from './link-gauge.js';

type Query = Omit<Trip, 'answeredAt'>;

export interface PacedLink {
  /** To the terminal and back. */
  readonly delayMs: number;
  /** The shortest of those trips, which no passing load can lengthen. 0 until there have been several. */
  readonly leastDelayMs: number;
  /** How long an answer has been awaited, with none coming. */
  readonly silentMs: number;
}

/** Queries start close together after a rest, to find a slow link early, then spread out. */
const ASK_EVERY_MS = { first: 30, paced: 100, free: 250, sparing: 1000 };
const TRIPS_TO_JUDGE = 8;
const REST_MS = 500;
/** A terminal that answers this quickly has no network to speak of before it, and each answer costs as much as a frame. */
const NEAR_MS = 5;
/** How long the very first answer may take before frames stop, and before the terminal is taken to give none. */
const FIRST_ANSWER_MS = { late: 600, never: 2500 };
/** What such a terminal is sent: enough to play, and little enough for most links. */
const MUTE_BYTES_PER_MS = 32;
/** A silent link is tried with single frames, at doubling intervals, and then left until it speaks. */
const RETRY = { firstMs: 700, most: 6 };
/** How near its due time a retry's answer must come. It doubles with each retry, in case the route has changed. */
const PUNCTUAL_MS = 20;

/**
 * Decides when a frame may be sent, so that a slow terminal gets fewer frames and never a backlog. Buffers on the way
 * hide seconds of lag from a writer, so it goes by the terminal's answers to status queries sent behind frames.
 */
export class Pacer {
  private readonly gauge = new LinkGauge();
  private unanswered: Query[] = [];
  private total = 0;
  private frames = 0;
  private sentAt = Number.NEGATIVE_INFINITY;
  private askedAt = Number.NEGATIVE_INFINITY;
  /** Whether the last frame carried a query. */
  private lastAsked = false;
  private answeredAt: number | undefined;
  private lastTripMs = 0;
  private trips = 0;
  private leastTripMs = Number.POSITIVE_INFINITY;
  private askEvery = ASK_EVERY_MS.first;
  /** When the last frame will have left, at the link's pace. */
  private freeAt = 0;
  /** Retries since the last answer, and since every query was last answered. */
  private retries = 0;
  private doubts = 0;
  private wasPunctual = false;
  /** Whether answers were ever taken for lost. If they come after all, every later one seems early. */
  private wroteOff = false;
  /** The first late trip of a backlog, while that is left to clear. */
  private backlog: Trip | undefined;
  /** The frame that goes, or went, into an empty link after a backlog. */
  private freshFrame = 0;

  /** Null for a terminal that has never answered. */
  link(now: number): PacedLink | null {
    if (this.answeredAt === undefined) return null;
    const silentMs = now - Math.max(this.unanswered[0]?.askedAt ?? now, this.answeredAt);
    const leastDelayMs = this.trips < TRIPS_TO_JUDGE ? 0 : this.leastTripMs;
    return { silentMs, leastDelayMs, delayMs: Math.max(this.lastTripMs, silentMs) };
  }

  /** Milliseconds until a frame may be sent: 0 for now, Infinity for not until an answer comes. */
  wait(now: number): number {
    if (!this.isHeld(now)) return Math.max(0, this.freeAt - now);
    // One more frame, with a query behind it, will tell when the link is empty.
    if (!this.lastAsked) return 0;
    if (this.answeredAt === undefined) return this.muteAt - now;
    if (this.retries >= RETRY.most) return Number.POSITIVE_INFINITY;
    const silentSince = Math.max(this.answeredAt, this.sentAt + (this.gauge.expected(0) ?? 0));
    return Math.max(0, silentSince + RETRY.firstMs * 2 ** this.retries - now);
  }

  /** Notes a frame, and says whether to append a status query to it. A busy server is `sparing` with them. */
  sent(bytes: number, now: number, sparing = false): boolean {
    const held = this.isHeld(now);
    const mute = now >= this.muteAt;
    if (held && this.lastAsked) {
      this.retries += 1;
      this.doubts += 1;
    }
    const rested = now - this.sentAt > REST_MS;
    const ask = !mute && (held || Math.max(now - this.askedAt, bytes / this.gauge.rate) >= this.askEvery);
    this.total += bytes;
    this.frames += 1;
    this.sentAt = now;
    this.freeAt = now + bytes / (mute ? MUTE_BYTES_PER_MS : this.gauge.rate);
    this.lastAsked = ask;
    if (!ask) return false;

    const isNear = this.answeredAt !== undefined && this.lastTripMs < NEAR_MS;
    const longest = ASK_EVERY_MS[this.gauge.limiting ? 'paced' : sparing || isNear ? 'sparing' : 'free'];
    this.askEvery = rested ? ASK_EVERY_MS.first : Math.min(longest, Math.max(ASK_EVERY_MS.first, this.askEvery * 2));
    this.askedAt = now;
    this.unanswered.push({ askedAt: now, bytes, total: this.total, frames: this.frames });
    return true;
  }

  answered(now: number): void {
    const punctual = this.isRetryDue(now);
    const othersLost = punctual && this.wasPunctual;
    this.wasPunctual = punctual;
    const query = othersLost ? this.unanswered.splice(0).at(-1) : this.unanswered.shift();
    if (!query) return;
    const trip = { ...query, answeredAt: now };
    this.answeredAt = now;
    this.lastTripMs = now - query.askedAt;
    this.leastTripMs = Math.min(this.leastTripMs, this.lastTripMs);
    this.trips++;
    this.retries = 0;
    if (this.unanswered.length === 0) this.doubts = 0;

    if (othersLost) this.writeOff();
    else if (this.backlog) this.gauge.measure(this.backlog, trip);
    else if (query.frames === this.freshFrame) this.gauge.restart(trip);
    else if (this.gauge.observe(trip) === 'backlogged') this.backlog = trip;

    if (query.frames < this.frames) return;
    // The link is empty, whatever the gauge believes.
    this.freeAt = now;
    if (this.backlog) {
      this.backlog = undefined;
      this.freshFrame = this.frames + 1;
      this.askEvery = 0;
      // A pause lets such answers fall on an empty list.
      if (this.wroteOff) this.freeAt = now + RETRY.firstMs;
    }
  }

  /** What looked like a backlog was a lost answer, so the speed taken from it means nothing. */
  private writeOff(): void {
    this.backlog = undefined;
    this.wroteOff = true;
    this.gauge.forgetSpeed();
  }

  private get muteAt(): number {
    const first = this.answeredAt === undefined && this.unanswered[0];
    return first ? first.askedAt + FIRST_ANSWER_MS.never : Number.POSITIVE_INFINITY;
  }

  private isHeld(now: number): boolean {
    if (this.backlog) return true;
    if (this.unanswered.length === 0) return false;
    const oldest = this.unanswered[0];
    if (!oldest || now >= this.muteAt) return false;
    const expected = this.gauge.expected(oldest.bytes);
    return now - oldest.askedAt > (expected === undefined ? FIRST_ANSWER_MS.late : expected + QUEUE_MS.severe);
  }

  /** Answers carry no number. Two running that come just when a retry's is due show that older ones were lost. */
  private isRetryDue(now: number): boolean {
    const retry = this.unanswered.at(-1);
    const expected = retry && this.retries > 0 ? this.gauge.expected(retry.bytes) : undefined;
    return expected !== undefined && Math.abs(now - this.askedAt - expected) <= PUNCTUAL_MS * 2 ** this.doubts;
  }
}
