import type { Clock } from '../../kit/rules/clock.js';
import type { Log } from './monitor/log.js';

/** The usual mistakes in setting up a proxy, each with what the operator should do. */
const FIXES = {
  'no-upgrade':
    'A proxy dropped the Upgrade or Connection header of a WebSocket, so no browser can play. ' +
    'Have it pass both, over HTTP/1.1.',
  'untrusted-proxy':
    'A request was forwarded by an address that is not in --trust-proxy, so all its players share the limits of one ' +
    'address. If it is your proxy, add it to --trust-proxy.',
  'no-forwarded-for':
    'A proxy in --trust-proxy named no client in X-Forwarded-For, so all its players share the limits of one address. ' +
    'Have it set that header.',
  'unexpected-proxy-header':
    'An SSH connection began with a PROXY header that was not expected. ' +
    'If it came from your proxy, add --proxy-protocol, and put its address in --trust-proxy.',
} as const;

/** Anyone can send such a request, so it must neither flood the log nor silence the real warning for good. */
const REPEAT_MS = 60_000;

export type ReportProblem = (problem: keyof typeof FIXES, address: string | undefined) => void;

/** Logs each kind of problem at once, and then at most once a minute. */
export function problemReporter(log: Log, clock: Clock): ReportProblem {
  const reportedAt = new Map<string, number>();
  return (problem, address) => {
    if (clock.now() - (reportedAt.get(problem) ?? Number.NEGATIVE_INFINITY) < REPEAT_MS) return;
    reportedAt.set(problem, clock.now());
    log('proxy-problem', { problem, address, fix: FIXES[problem] });
  };
}
