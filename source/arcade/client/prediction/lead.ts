/** How long a measurement of the link counts. */
const WINDOW_MS = 5000;
/**
 * The share of recent keys that would have been on time at the chosen lead. There is no margin on top: each step of lead
 * hides one more step of what rivals do, which costs more than a key that is now and then a step late.
 */
const ON_TIME = 0.95;

interface Sample {
  readonly heardAt: number;
  /** The server's step when a key reached it, less this device's time in steps when the key left. */
  readonly offset: number;
  readonly delayMs: number;
}

const percentile = (values: number[], share: number) =>
  values.sort((a, b) => a - b)[Math.round((values.length - 1) * share)] ?? 0;

/** Works out which step a device must be playing for its keys to reach the server just in time. */
export class Lead {
  /** The usual round trip, once one has been measured. */
  delayMs: number | null = null;
  private offset: number;
  private samples: Sample[] = [];
  private unanswered: { readonly step: number; readonly sentAt: number }[] = [];

  constructor(
    private readonly stepMs: number,
    steps: number,
    now: number,
  ) {
    this.offset = steps - now / stepMs;
  }

  /** It has a fraction. */
  stepAt(now: number): number {
    return now / this.stepMs + this.offset;
  }

  sent(step: number, now: number): void {
    this.unanswered.push({ step, sentAt: now });
  }

  /** The keys for `step` came when the server had played `at` steps. It had played `answeredAt` when it said so. */
  heard(step: number, at: number, answeredAt: number, now: number): void {
    const keys = this.unanswered.find((each) => each.step === step);
    if (!keys) return;
    this.unanswered = this.unanswered.filter((each) => each.step > step);
    const delayMs = Math.max(0, now - keys.sentAt - Math.max(0, answeredAt - at - 0.5) * this.stepMs);
    const recent = this.samples.filter(({ heardAt }) => now - heardAt < WINDOW_MS);
    this.samples = [...recent, { heardAt: now, offset: at - keys.sentAt / this.stepMs, delayMs }];
    const all = (field: keyof Sample) => this.samples.map((sample) => sample[field]);
    this.offset = percentile(all('offset'), ON_TIME);
    this.delayMs = percentile(all('delayMs'), 0.5);
  }
}
