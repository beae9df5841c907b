import type { Writable } from 'node:stream';
import { type Report, reportAsCsv, reportAsJson } from '../../bots/tournament/report.js';
import { reportAsText } from '../../bots/tournament/report-text.js';
import type { BotFlags } from './run-bots.js';

interface About {
  /** Unknown when a server chose it. */
  readonly setup?: unknown;
  /** The seed that plays it all again. */
  readonly seed?: string;
  /** The fault that ended a lone bot's series. */
  readonly fault?: string;
}

/** Prints the results in the form that the flags ask for. A table is left out if no game was played to its end. */
export function printReport(report: Report, { setup, seed, fault }: About, flags: BotFlags, stdout: Writable): void {
  if (flags.json) stdout.write(reportAsJson(report, { seed, fault }));
  else if (flags.csv) stdout.write(reportAsCsv(report));
  else if (report.bots.length > 1 || report.bots[0]?.games.some((game) => !fault || !game.fault))
    stdout.write(reportAsText(report, setup, seed));
}
