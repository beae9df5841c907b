import { GuessedHolds } from './guessed-holds.js';
import type { Rhythm } from './rhythm.js';

export interface HoldSpec<Control extends string> {
  /** How long a tap lasts where no release says. */
  readonly tapTicks: number;
  readonly opposite?: Control;
  /** Whether a hold may outlive being interrupted by another key. */
  readonly carried: boolean;
  /** Staying on too long costs the player nothing, as with fire, so it is carried much further. */
  readonly harmless?: boolean;
}

/** Taps beyond this many waiting their turn are a flood, not a player. */
const MAX_WAITING_TAPS = 12;

/**
 * A release can be lost, and a held key falls silent once another is pressed. So a key is believed down only for so
 * long after the last word from any key, and after the last from itself.
 */
const BELIEVED_MS = { usual: { any: 4000, own: 20_000 }, harmless: { any: 20_000, own: 120_000 } };

interface KeyDown<Control> {
  readonly key: string;
  readonly control: Control;
  readonly heardAt: number;
  readonly believed: typeof BELIEVED_MS.usual;
}

/** Turns key events into the controls that are on in each tick. */
export class HeldKeys<Control extends string> {
  private readonly specs: Record<Control, HoldSpec<Control>>;
  private readonly guessed: GuessedHolds<Control>;
  private readonly keysDown = new Map<string, KeyDown<Control>>();
  private heardAt = 0;
  /** Ticks still due to taps. They are counted, not timed, so that every tap moves the same distance. */
  private readonly owed = new Map<Control, number>();

  /** A browser's page `losesNoRelease`, and a thumb on its pad sends no repeats to prove that it is still there. */
  constructor(
    specs: Record<Control, HoldSpec<Control>>,
    rhythm: Rhythm,
    private readonly losesNoRelease = false,
  ) {
    this.specs = specs;
    this.guessed = new GuessedHolds(specs, rhythm);
  }

  /** A tap or a repeat, from a terminal that reports no releases. */
  press(control: Control, now: number): void {
    const { tapTicks } = this.specs[control];
    const repeat = this.guessed.hear(control, now) === 'repeat';
    const owed = (this.owed.get(control) ?? 0) + tapTicks;
    this.owed.set(control, repeat ? 1 : Math.min(owed, tapTicks * MAX_WAITING_TAPS));
  }

  /** An unbound key was pressed on such a terminal, which stops the repeats of any other. */
  other(now: number): void {
    this.guessed.hear(undefined, now);
  }

  /** A key or button went down or repeated, and its release should be reported. */
  down(control: Control, key: string, now: number): void {
    if (this.keysDown.get(key)?.control !== control) this.owed.set(control, this.owed.get(control) ?? 1);
    const believed = this.specs[control].harmless ? BELIEVED_MS.harmless : BELIEVED_MS.usual;
    this.keysDown.set(key, { key, control, heardAt: now, believed });
    this.stir(now);
  }

  up(control: Control, key: string): void {
    if (this.keysDown.get(key)?.control === control) this.keysDown.delete(key);
  }

  /** The player's hands are still at work. */
  stir(now: number): void {
    this.heardAt = now;
  }

  releaseAll(): void {
    this.guessed.clear();
    this.keysDown.clear();
    this.owed.clear();
  }

  /** Call once per tick. A control may be named more than once. */
  sample(now: number): readonly Control[] {
    const on = this.guessed.held(now);
    // Most ticks have nothing in these, and even an empty map is costly to go through.
    if (this.keysDown.size > 0) this.sampleKeysDown(now, on);
    if (this.owed.size > 0) this.sampleOwed(on);
    return on;
  }

  private sampleKeysDown(now: number, on: Control[]): void {
    for (const { key, control, heardAt, believed } of this.keysDown.values()) {
      const isStale = now - this.heardAt > believed.any || now - heardAt > believed.own;
      if (isStale && !this.losesNoRelease) this.keysDown.delete(key);
      else on.push(control);
    }
  }

  private sampleOwed(on: Control[]): void {
    for (const [control, ticks] of this.owed) {
      on.push(control);
      if (ticks > 1) this.owed.set(control, ticks - 1);
      else this.owed.delete(control);
    }
  }
}
