// Loaded into the server under test, to answer the benchmark's questions. It also ends a server whose benchmark has died.
import { readFileSync } from 'node:fs';
import { getHeapCodeStatistics } from 'node:v8';
import { isMainThread } from 'node:worker_threads';

function usage(collect) {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const statistics = collect ? getHeapCodeStatistics() : {};
  const code = (statistics.code_and_metadata_size ?? 0) + (statistics.bytecode_and_metadata_size ?? 0);
  return { cpuMs: (user + system) / 1000, resident: rss, live: heapUsed + external - code };
}

/** This thread's own CPU time, and the clock's. */
function times() {
  // Asking for the process's time makes Linux bring the thread's up to date, which otherwise waits for a tick.
  process.cpuUsage();
  const nanoseconds = Number.parseInt(readFileSync('/proc/thread-self/schedstat', 'latin1'), 10);
  return { cpuMs: nanoseconds / 1e6, wallMs: performance.now() };
}

let timer;
let longest;

function watchBlocks() {
  let before = times();
  longest = { cpuMs: 0, wallMs: 0 };
  timer = setInterval(() => {
    const now = times();
    for (const kind of ['cpuMs', 'wallMs']) longest[kind] = Math.max(longest[kind], now[kind] - before[kind]);
    before = now;
  }, 1);
  return longest;
}

function longestBlock() {
  clearInterval(timer);
  return longest;
}

const ANSWERS = { usage, watchBlocks, longestBlock };

if (isMainThread) {
  process.on('message', ([question, argument]) => process.send(ANSWERS[question](argument)));
  process.on('disconnect', () => process.kill(process.pid));
}
