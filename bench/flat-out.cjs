// Loaded before the built program, this skips the waits between its ticks, and writes its heap's size to a file on SIGUSR2.
const { writeFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

const TICK_MS = 20;

if (isMainThread) {
  const [realNow, realSet, realClear] = [performance.now.bind(performance), setTimeout, clearTimeout];
  let skipped = 0;
  performance.now = () => realNow() + skipped;
  globalThis.setTimeout = (action, ms, ...rest) => {
    if (!(ms <= TICK_MS)) return realSet(action, ms, ...rest);
    const immediate = setImmediate(() => {
      skipped += Math.max(0, ms);
      action();
    });
    return { immediate };
  };
  globalThis.clearTimeout = (timer) => (timer?.immediate ? clearImmediate(timer.immediate) : realClear(timer));

  process.on('SIGUSR2', () => {
    gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    writeFileSync('heap', `${heapUsed + arrayBuffers}\n`);
  });
}
