import { ENDINGS, type VisitEnding } from '../endings.js';
import type { Stats } from './stats.js';

/** A name that ends in "_total" is a counter's, and any other a gauge's. */
export type Reading = readonly [name: string, help: string, value: number];

/** A server's figures, and any others, in Prometheus's text format. */
export function metricsPage(stats: Readonly<Stats>, readings: readonly Reading[]): string {
  const endings = Object.keys(ENDINGS).map(
    (ending) => `{ending="${ending}"} ${stats.endings[ending as VisitEnding] ?? 0}`,
  );
  return [
    single('gauge', 'arcade_connections', 'Open connections.', stats.connections),
    single('gauge', 'arcade_handshakes', 'Connections that have not yet logged in.', stats.handshakes),
    single('gauge', 'arcade_visits', 'Running sessions.', stats.visits),
    single('counter', 'arcade_connections_total', 'Connections accepted.', stats.connectionsEver),
    single('counter', 'arcade_visits_total', 'Sessions started.', stats.visitsEver),
    single('counter', 'arcade_sent_bytes_total', 'Output to players, before encryption.', stats.bytesSent),
    family('counter', 'arcade_endings_total', 'Connections ended or turned away, by cause.', endings),
    ...readings.map((reading) => single(reading[0].endsWith('_total') ? 'counter' : 'gauge', ...reading)),
  ].join('');
}

type Kind = 'gauge' | 'counter';

function single(kind: Kind, name: string, help: string, value: number): string {
  return family(kind, name, help, [` ${value}`]);
}

function family(kind: Kind, name: string, help: string, samples: readonly string[]): string {
  return `# HELP ${name} ${help}\n# TYPE ${name} ${kind}\n${samples.map((sample) => `${name}${sample}\n`).join('')}`;
}
