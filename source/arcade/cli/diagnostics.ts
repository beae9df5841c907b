import { format } from 'node:util';
import { BroadcastChannel } from 'node:worker_threads';

type Report = (text: string) => void;

const CHANNEL = 'arcade-tui diagnostics';
/** Node's other console methods print through these. */
const PRINTERS = ['log', 'info', 'debug', 'warn', 'error', 'trace', 'dir', 'dirxml'] as const;
const MAX_KEPT = 20;

/** Sends this thread's warnings and console output to `report`. Printed, they would scroll a player's picture. */
function divert(report: Report): void {
  process.removeAllListeners('warning').on('warning', ({ name, message }) => report(`${name}: ${message}`));
  for (const printer of PRINTERS) console[printer] = (...parts: unknown[]) => report(format(...parts));
}

/** Silences what Node and libraries print. Returns the way to hear it, from the start and from every thread. */
export function catchDiagnostics(): (report: Report) => void {
  const early: string[] = [];
  let hear: Report = (text) => {
    if (early.length < MAX_KEPT) early.push(text);
  };
  divert((text) => hear(text));
  return (report) => {
    hear = report;
    for (const text of early.splice(0)) report(text);
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = (message) => report((message as { data: string }).data);
    channel.unref();
  };
}

/** The same for a worker, which hands what it would have printed to the main thread. */
export function forwardDiagnostics(): void {
  divert((text) => {
    const channel = new BroadcastChannel(CHANNEL);
    channel.postMessage(text);
    channel.close();
  });
}
