import { Pacer } from '../../source/kit/terminal/pacer.js';

const TICK_MS = 1000 / 60;

/**
 * Offers a frame every tick to a pacer in front of a link with a bottomless buffer, and lists the frames sent.
 * `speed` (KB/s), `latency` (ms there and back) and `offered` (KB/s at 60 fps) may be functions of time.
 */
export function run({ seconds, speed, latency, offered, jitter = 0, seed = 1, answers = () => true }) {
  const at = (value, now) => (typeof value === 'function' ? value(now) : value);
  const pacer = new Pacer();
  const frames = [];
  const replies = [];
  let state = seed;
  let linkFreeAt = 0;
  let ticksSkipped = 0;
  let nextTick = 0;
  let dirty = false;
  for (let now = 0; now < seconds * 1000; now++) {
    while (replies[0] <= now) pacer.answered(replies.shift());
    if (now >= nextTick) {
      nextTick += TICK_MS;
      if (dirty) ticksSkipped += 1;
      dirty = at(offered, now) > 0;
    }
    if (!dirty || pacer.wait(now) > 0) continue;
    // A diff grows with the time that it covers, until everything that moves has been redrawn.
    const bytes = Math.round(at(offered, now) * TICK_MS * Math.min(2, 1 + ticksSkipped / 8));
    const asked = pacer.sent(bytes, now);
    const queued = Math.max(0, linkFreeAt - now);
    linkFreeAt = now + queued + bytes / at(speed, now + queued);
    state = (state * 48271 + 11) % 2147483647;
    const replyAt = linkFreeAt + at(latency, now) + (state / 2147483647) * jitter;
    if (asked && answers(now)) replies.push(Math.max(Math.ceil(replyAt), replies.at(-1) ?? 0));
    frames.push({ at: now, bytes, asked, queued, ticksSkipped });
    ticksSkipped = 0;
    dirty = false;
  }
  return frames;
}

/** What a player would have seen between two moments, in seconds. */
export function summary(frames, from, to) {
  const part = frames.filter(({ at }) => at >= from * 1000 && at < to * 1000);
  const total = (field) => part.reduce((sum, frame) => sum + Number(frame[field]), 0);
  const gaps = part.slice(1).map((frame, i) => frame.at - part[i].at);
  return {
    fps: part.length / (to - from),
    kilobytesPerSecond: total('bytes') / (to - from) / 1000,
    queriesPerSecond: total('asked') / (to - from),
    withheld: total('ticksSkipped'),
    meanQueue: total('queued') / part.length,
    worstQueue: Math.max(...part.map(({ queued }) => queued)),
    /** The share of frames that came half as late again as is usual. */
    uneven: gaps.filter((gap) => gap > (1.5 * (to - from) * 1000) / part.length).length / gaps.length,
    longestGap: Math.max(...gaps),
  };
}
