import type { ListedVisitor } from '../../lobby/crowd.js';
import type { Lobby } from '../../lobby/lobby.js';
import type { Federation } from '../../lobby/relay/federation.js';
import type { Storage } from '../../storage/storage.js';
import type { FrameRation } from '../load/frame-ration.js';
import type { OverdraftQueue } from '../load/thread-share.js';
import type { Reading } from './metrics.js';
import type { MonitorOptions } from './monitor.js';

export interface Usage {
  /** Of every thread. */
  readonly cpuSeconds: number;
  readonly residentBytes: number;
}

interface Sources {
  readonly storage: Storage;
  readonly lobby: Lobby;
  readonly federation?: Federation;
  readonly budget: FrameRation;
  readonly queue: OverdraftQueue;
  readonly output: { readings(): Reading[] };
  usage(): Usage;
  /** Whether the renderer that all players share can still draw a screen. */
  rendererWorks(): boolean;
}

function relayReadings({ isUp, servers, totals }: Federation): Reading[] {
  return [
    ['arcade_relay_up', '1 while the relay can be reached.', Number(isUp)],
    ['arcade_relay_servers', 'Other servers that are heard from.', servers],
    ['arcade_relay_sent_total', 'Messages published.', totals.sent],
    ['arcade_relay_sent_bytes_total', 'Their size.', totals.sentBytes],
    ['arcade_relay_heard_total', 'Messages received.', totals.heard],
    ['arcade_relay_heard_bytes_total', 'Their size.', totals.heardBytes],
    ['arcade_relay_refused_total', 'Messages that were malformed, or whose match could not be played.', totals.refused],
  ];
}

/** What the arcade adds to the transport's own health and metrics. */
export function vitalsOf(sources: Sources): Pick<MonitorOptions, 'checks' | 'readings'> {
  const { storage, lobby, federation, budget, queue, output, usage, rendererWorks } = sources;
  const count = (is: (presence: ListedVisitor) => boolean) =>
    lobby.directory.people.all().filter((each) => lobby.owns(each.id) && is(each)).length;
  async function readings(): Promise<Reading[]> {
    const { trouble, waitingWrites } = await storage.health();
    const { cpuSeconds, residentBytes } = usage();
    return [
      ['arcade_players', 'Sessions with a terminal, or in a room.', count(() => true)],
      ['arcade_playing', 'Players in a game.', count(({ match }) => match !== null)],
      ['arcade_watching', 'Players watching another.', count(({ watching }) => watching !== null)],
      ['arcade_rooms', 'Rooms that this server runs.', lobby.roomsHere],
      ['arcade_database_up', '1 while the database is well.', Number(trouble === null)],
      ['arcade_waiting_writes', 'Writes that the database has yet to take.', waitingWrites],
      ['arcade_load', 'Share of the time that the thread of the games is busy.', budget.load],
      ['arcade_frame_gap_seconds', 'Least time between frames; 0 unless overloaded.', budget.gap / 1000],
      ...(federation ? relayReadings(federation) : []),
      ...output.readings(),
      ['process_cpu_seconds_total', 'User and system CPU time.', cpuSeconds],
      ['process_resident_memory_bytes', 'Resident memory.', residentBytes],
    ];
  }
  const checks = {
    database: async () => (await storage.health()).trouble === null,
    screens: rendererWorks,
    queue: () => !queue.isStuck,
    ...(federation && { relay: () => federation.isUp }),
  };
  return { checks, readings };
}
