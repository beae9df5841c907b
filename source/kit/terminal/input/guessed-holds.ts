import type { HoldSpec } from './held-keys.js';
import { type Press, Repeats } from './repeats.js';
import { couldBeDelay, type Rhythm } from './rhythm.js';

/** Keys that go down within this time of each other were meant together. */
const CHORD_MS = 70;
/** Longer than any gap between repeats. */
const SHORTEST_PAUSE_MS = 100;
/** The longest that a hold is believed without a word from its key. Steering too far is what a player feels most. */
const MAX_CARRY_MS = { steering: 1200, other: 2000, harmless: 10_000 };
/** A carried hold bridges this much silence between taps of another key. */
const BETWEEN_TAPS_MS = 400;
/** A harmless one bridges this much after any key. */
const HARMLESS_SILENCE_MS = 1500;

interface Carry {
  /** Moved on by each key heard. */
  until: number;
  readonly limit: number;
}

/**
 * Guesses which keys are down where no release is reported. Only the last key pressed repeats, so one that was
 * repeating until another cut in is carried: believed down while the other stays busy, up to a limit.
 */
export class GuessedHolds<Control extends string> {
  private readonly specs: Record<Control, HoldSpec<Control>>;
  private readonly rhythm: Rhythm;
  private readonly repeats: Repeats<Control | undefined>;
  private readonly carries = new Map<Control, Carry>();
  /** The keys that went down just before the last one. */
  private chord: Control[] = [];
  /** Whether the last key has had its pause before repeating. */
  private paused = false;
  private last: { control: Control | undefined; press: Press; at: number } | undefined;

  constructor(specs: Record<Control, HoldSpec<Control>>, rhythm: Rhythm) {
    this.specs = specs;
    this.rhythm = rhythm;
    this.repeats = new Repeats(rhythm);
  }

  /** Takes a press of a control's key, or of an unbound one. */
  hear(control: Control | undefined, now: number): Press {
    const press = this.repeats.judge(control, now);
    const last = this.last;
    const sinceLast = last && last.control === control ? now - last.at : Number.POSITIVE_INFINITY;
    for (const [carried, { until }] of this.carries) if (now > until) this.carries.delete(carried);
    if (last?.control !== control) this.interrupt(now);
    else if (press !== 'repeat' && sinceLast >= SHORTEST_PAUSE_MS) this.pause(sinceLast);
    if (control !== undefined) this.overrule(control);

    const silence = this.silenceAfter(press, sinceLast);
    for (const [carried, carry] of this.carries) this.prolong(carried, carry, now, silence);
    if (press === 'repeat') for (const partner of this.chord.splice(0)) this.carry(partner, now);
    this.last = { control, press, at: now };
    return press;
  }

  held(now: number): Control[] {
    const held: Control[] = [];
    const last = this.last;
    if (!last) return held;
    if (this.carries.size > 0) for (const [control, { until }] of this.carries) if (now <= until) held.push(control);
    if (last.control === undefined || last.press === 'tap' || now - last.at > this.repeats.longestInterval) return held;
    return held.concat(last.control, this.chord);
  }

  clear(): void {
    this.repeats.forget();
    this.carries.clear();
    this.chord = [];
    this.last = undefined;
  }

  private interrupt(now: number): void {
    const last = this.last;
    const together = last?.press === 'tap' && now - last.at <= CHORD_MS;
    if (!together) this.chord = [];
    this.paused = false;
    if (last?.control === undefined || !this.specs[last.control].carried) return;
    if (together) this.chord.push(last.control);
    // A key whose next repeat was already overdue had been let go.
    const due = (this.rhythm.interval + this.rhythm.jitter + this.repeats.longestInterval) / 2;
    if (last.press === 'repeat' && now - last.at <= due) this.carry(last.control, now);
  }

  /** A held chord pauses once, before its repeats. Any other pause means that the fingers came off. */
  private pause(ms: number): void {
    const early = this.rhythm.learned && ms < this.rhythm.delay - SHORTEST_PAUSE_MS;
    if (this.paused || early || !couldBeDelay(ms)) this.chord = [];
    this.paused = true;
  }

  /** A key pressed anew had been let go, and nobody steers both ways. */
  private overrule(control: Control): void {
    const { opposite } = this.specs[control];
    this.carries.delete(control);
    if (opposite !== undefined) this.carries.delete(opposite);
    this.chord = this.chord.filter((other) => other !== control && other !== opposite);
  }

  /** How long the keyboard may now be silent with the same fingers still at work. */
  private silenceAfter(press: Press, sinceLast: number): number {
    if (press === 'repeat') return this.repeats.longestInterval;
    return sinceLast < BETWEEN_TAPS_MS ? BETWEEN_TAPS_MS : Math.max(BETWEEN_TAPS_MS, this.repeats.longestDelay);
  }

  private carry(control: Control, now: number): void {
    const { harmless, opposite } = this.specs[control];
    const kind = opposite === undefined ? 'other' : 'steering';
    const carry = { until: now, limit: now + MAX_CARRY_MS[harmless ? 'harmless' : kind] };
    this.carries.set(control, carry);
    this.prolong(control, carry, now, this.repeats.longestInterval);
  }

  private prolong(control: Control, carry: Carry, now: number, silence: number): void {
    carry.until = Math.min(carry.limit, now + (this.specs[control].harmless ? HARMLESS_SILENCE_MS : silence));
  }
}
