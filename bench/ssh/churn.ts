import { setTimeout as sleep } from 'node:timers/promises';
import type { Row } from '../row.js';
import { player } from './roles.js';
import { type SubjectServer, startSubjectServer } from './subject-server.js';

const CHURN = { warmUp: 200, connections: 1000, atOnce: 20 };

const megabytes = (bytes: number) => bytes / 2 ** 20;

/** Players who log in, start a game, fly for a moment and vanish. */
async function comeAndGo(server: SubjectServer, count: number) {
  let left = count;
  async function oneAfterAnother(): Promise<void> {
    while (left-- > 0) {
      const bot = await player(server.port, left);
      await sleep(100);
      bot.drop();
    }
  }
  await Promise.all(Array.from({ length: CHURN.atOnce }, oneAfterAnother));
  // A visit waits a moment for its terminal's last answer, and a closed socket lingers.
  await sleep(6000);
  await server.usage('after collecting garbage');
  return server.usage('after collecting garbage');
}

async function measure(server: SubjectServer): Promise<Row[]> {
  const before = await comeAndGo(server, CHURN.warmUp);
  const after = await comeAndGo(server, CHURN.connections);
  const change = (field: 'live' | 'resident') =>
    `${megabytes(before[field]).toFixed(1)} MB to ${megabytes(after[field]).toFixed(1)} MB`;
  const name = `SSH, ${CHURN.connections.toLocaleString('en')} connections come and gone`;
  return [
    {
      measure: `${name}: live memory`,
      result: change('live'),
    },
    { measure: `${name}: resident memory`, result: change('resident') },
  ];
}

export async function churn(cli: string): Promise<Row[]> {
  const server = await startSubjectServer(cli);
  return measure(server).finally(server.stop);
}
