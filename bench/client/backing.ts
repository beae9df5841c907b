import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { startPostgres } from '../../test/support/postgres.js';
import { startRedis } from '../../test/support/redis.js';
import type { Row } from '../row.js';
import { type SubjectServer, startSubjectServer } from '../ssh/subject-server.js';
import { ClientCrowd } from './crowd.js';

const PLAYERS = 600;
/** A new server tidies its heap for the first half minute. */
const SECONDS = { tidy: 25, settle: 10, idle: 10, busy: 30 };

/** Of PostgreSQL's first process and all that it has started, and has or has not yet seen end. */
function postgresCpuMs(dataFolder: string): number {
  const pid = Number.parseInt(readFileSync(join(dataFolder, 'postmaster.pid'), 'utf8'), 10);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ');
  const running = (each: string) => Number.parseInt(readFileSync(`/proc/${each}/schedstat`, 'utf8'), 10) / 1e6;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(15, 17);
  const endedMs = 10 * (Number(user) + Number(system));
  return [String(pid), ...children].reduce((sum, each) => sum + running(each), endedMs);
}

async function redisTotals(client: Redis) {
  const info = await client.info();
  const read = (name: string) => Number(new RegExp(`^${name}:(.*)$`, 'm').exec(info)?.[1]);
  return { cpuMs: 1000 * (read('used_cpu_sys') + read('used_cpu_user')), bytesIn: read('total_net_input_bytes') };
}

/** What a client on one server costs the database, the relay, and each other server, over what they cost when idle. */
export async function backing(cli: string): Promise<Row[]> {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const client = new Redis(redis.url);
  const servers: SubjectServer[] = [];
  try {
    const flags = ['--database', await postgres.createDatabase(), '--relay', redis.url];
    while (servers.length < 2) servers.push(await startSubjectServer(cli, undefined, flags));
    const [busy, other] = servers as [SubjectServer, SubjectServer];
    const totals = async () => {
      const { cpuMs, bytesIn } = await redisTotals(client);
      return [postgresCpuMs(dirname(postgres.certificate)), cpuMs, (await other.usage()).cpuMs, bytesIn];
    };
    const rates = async (seconds: number) => {
      await sleep(SECONDS.settle * 1000);
      const before = await totals();
      await sleep(seconds * 1000);
      return (await totals()).map((total, at) => (total - (before[at] ?? 0)) / seconds);
    };
    await sleep(SECONDS.tidy * 1000);
    const idle = await rates(SECONDS.idle);
    const crowd = new ClientCrowd(busy);
    await crowd.growTo(PLAYERS);
    const added = (await rates(SECONDS.busy)).map((rate, at) => (rate - (idle[at] ?? 0)) / PLAYERS);
    crowd.leave();

    const [database = 0, relay = 0, server = 0, bytes = 0] = added;
    const cpu = (ms: number) => `${(ms * 1000).toFixed(0)} µs of CPU a second`;
    const results = {
      PostgreSQL: cpu(database),
      'the relay': `${cpu(relay)}, and ${bytes.toFixed(0)} bytes a second published`,
      'each other server': cpu(server),
    };
    return Object.entries(results).map(([whom, result]) => ({
      measure: `what a client costs ${whom}`,
      result,
    }));
  } finally {
    client.disconnect();
    await Promise.all(servers.map((server) => server.stop()));
    await Promise.all([redis.stop(), postgres.remove()]);
  }
}
