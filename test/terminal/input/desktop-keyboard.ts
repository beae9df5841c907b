import { HeldKeys } from '../../../source/kit/terminal/input/held-keys.js';
import { Rhythm } from '../../../source/kit/terminal/input/rhythm.js';

export const TAP_TICKS = 2;
export const SPECS = {
  left: { tapTicks: TAP_TICKS, opposite: 'right', carried: true },
  right: { tapTicks: TAP_TICKS, opposite: 'left', carried: true },
  thrust: { tapTicks: 4, carried: true },
  fire: { tapTicks: 1, carried: true, harmless: true },
  jump: { tapTicks: 1, carried: false },
};

export const hold = (key, from, to) => ({ key, from, to });
export const taps = (key, from, count, every) =>
  Array.from({ length: count }, (_, i) => hold(key, from + i * every, from + i * every + 45));

/** A keyboard on which only the last key pressed repeats, heard through a network that delays and batches. */
export class DesktopKeyboard {
  rhythm = new Rhythm();
  start = 0;

  constructor({ delay, rate, jitter = 0, batch = 0, tick = 1000 / 60, seed = 1 }) {
    Object.assign(this, { delay, interval: 1000 / rate, jitter, batch, tick, seed });
  }

  /** Lets the rhythm be learned, as a player's first long turn does. */
  warmedUp() {
    this.play([hold('left', 0, this.delay + 1500)]);
    return this;
  }

  /** Plays strokes, and returns the times of the ticks in which a control was on. */
  play(strokes) {
    const keys = new HeldKeys(SPECS, this.rhythm);
    const presses = this.presses(strokes);
    const end = Math.max(...strokes.map(({ to }) => to)) + 3000;
    const ticks = [];
    for (let time = this.random() * this.tick; time < end; time += this.tick) {
      while (presses[0]?.at <= time) {
        const { key, at } = presses.shift();
        this.rhythm.hear(key, this.start + at);
        if (key in SPECS) keys.press(key, this.start + at);
        else keys.other(this.start + at);
      }
      ticks.push({ time, on: keys.sample(this.start + time) });
    }
    this.start += end;
    return (control) => ticks.filter(({ on }) => on.includes(control)).map(({ time }) => time);
  }

  /** The most ticks in a row that a control was off between two moments. */
  longestGap(times, from, to) {
    const edges = [from, ...times.filter((time) => time > from && time < to), to];
    return Math.max(...edges.slice(1).map((time, i) => Math.ceil((time - edges[i]) / this.tick - 1.001)), 0);
  }

  presses(strokes) {
    const ordered = strokes.toSorted((a, b) => a.from - b.from);
    const presses = [];
    ordered.forEach(({ key, from, to }, i) => {
      const stop = Math.min(to, ordered[i + 1]?.from ?? to);
      presses.push({ key, at: from });
      for (let at = from + this.delay; at < stop; at += this.interval) presses.push({ key, at });
    });
    let latest = 0;
    return presses.map(({ key, at }) => {
      const late = at + this.random() * this.jitter;
      latest = Math.max(latest, this.batch ? Math.ceil(late / this.batch) * this.batch : late);
      return { key, at: latest };
    });
  }

  random() {
    this.seed = (this.seed * 48271 + 11) % 2147483647;
    return this.seed / 2147483647;
  }
}
