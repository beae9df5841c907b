import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Row } from '../row.js';
import { onOneCore } from '../ssh/capacity.js';
import { inWords as sshInWords } from '../ssh/figures.js';
import { startSubjectServer } from '../ssh/subject-server.js';
import { ClientCrowd, type Figures } from './crowd.js';

/** The same bounds as for a plain SSH guest's keys and game time. A save must be stored before the next is made. */
const ON_TIME = { lateMs: 50, timeWithin: 0.02, saveMs: 3000 };
const CROWDS = [800, 1200, 1400, 1600, 1800, 2000, 2520, 3000];
/** The warm-up lets games end and be verified at their usual rate, and the compiler finish. */
const SECONDS = { warmUp: 30, settle: 6, proof: 12 };
/** One late crowd may be the machine's doing. */
const MAX_FAILURES = 2;

const isGood = ({ cores, speed, lateMs, saveMs }: Figures) =>
  cores <= 1 && Math.abs(speed - 1) <= ON_TIME.timeWithin && lateMs <= ON_TIME.lateMs && saveMs <= ON_TIME.saveMs;

export function inWords({ guests, cores, speed, lateMs, saveMs, generator }: Figures): string {
  const load = `${cores.toFixed(2)} cores, bots ${generator.toFixed(2)}, load average ${loadavg()[0]?.toFixed(1)}`;
  return `${guests} clients: steps ${lateMs.toFixed(0)} ms late, saves ${saveMs.toFixed(0)} ms, time ×${speed.toFixed(2)}, ${load}`;
}

/** Grows the crowd until the rooms' ticks are late, or the server needs more than a core. */
async function search(cli: string) {
  const server = await startSubjectServer(cli);
  const crowd = new ClientCrowd(server);
  try {
    const empty = (await server.usage('after collecting garbage')).resident;
    let most: Figures | undefined;
    let failures = 0;
    for (const guests of CROWDS) {
      await crowd.growTo(guests);
      await sleep((most ? SECONDS.settle : SECONDS.warmUp) * 1000);
      const figures = await crowd.measure(SECONDS.proof);
      console.error(inWords(figures));
      if (isGood(figures) || !most) most = figures;
      failures = isGood(figures) ? 0 : failures + 1;
      if (failures === MAX_FAILURES) break;
    }
    return { most: most as Figures, empty };
  } finally {
    crowd.leave();
    await server.stop();
  }
}

export async function clientCapacity(cli: string): Promise<Row[]> {
  const { most, empty } = await search(cli);
  const ssh = (await onOneCore(cli)).most;
  const times = most.guests / ssh.guests;
  const each = ({ cores, guests }: Pick<Figures, 'cores' | 'guests'>) => ((cores * 1000) / guests).toFixed(2);
  const megabytes = (most.resident - empty) / 2 ** 20 / most.guests;
  return [
    {
      measure: 'clients on one core, with ticks on time',
      result: `${inWords(most)}; ${times.toFixed(1)}× plain SSH`,
    },
    { measure: 'the same, plain SSH', result: sshInWords(ssh) },
    {
      measure: 'for each client',
      result: `${each(most)} ms of CPU a second (plain SSH ${each(ssh)}), ${megabytes.toFixed(2)} MB, ${most.bytesPerSecondEach.toFixed(0)} bytes a second`,
    },
  ];
}
