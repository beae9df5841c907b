import { setTimeout as sleep } from 'node:timers/promises';
import type { Row } from '../row.js';
import type { Bot } from '../ssh/bot.js';
import { fighter, SEATS } from '../ssh/fighters.js';
import { player } from '../ssh/roles.js';
import { startSubjectServer } from '../ssh/subject-server.js';
import { meleeDevice, soloDevice } from './players.js';

const SECONDS = { settle: 2, measured: 40 };

/** What the server sends to clients and to plain SSH players, half of each in one Melee, and one of each alone. */
export async function bytes(cli: string): Promise<Row[]> {
  const server = await startSubjectServer(cli);
  const { port } = server;
  const seeds = Array.from({ length: SEATS / 2 }, (_, seed) => seed);
  const fighters = await Promise.all(seeds.map((seed) => fighter(port, seed, 'comets --mode melee')));
  const devices = await Promise.all(seeds.map((seed) => meleeDevice(port, seed + SEATS)));
  const [alone, aloneDevice] = [await player(port, 1), await soloDevice(port, 1)];
  const groups = [devices.map(({ bot }) => bot), fighters, [aloneDevice.bot], [alone]];
  const mean = (bots: Bot[]) => bots.reduce((sum, bot) => sum + bot.bytesOnWire, 0) / bots.length;
  try {
    await sleep(SECONDS.settle * 1000);
    if (devices.some(({ seat }) => seat.store.getState().room?.names.length !== SEATS))
      throw new Error('the players are not all in one room');
    const before = groups.map(mean);
    await sleep(SECONDS.measured * 1000);
    const rates = groups.map((bots, at) => (mean(bots) - (before[at] ?? 0)) / SECONDS.measured);
    const row = (what: string, [client = 0, ssh = 0]: number[]): Row => ({
      measure: `bytes a second to a player ${what}, with SSH's framing`,
      result: `client ${client.toFixed(0)}; plain SSH ${ssh.toFixed(0)}, or ${(ssh / client).toFixed(1)} times as many`,
    });
    return [row('in a full Melee', rates), row('in solo Arcade', rates.slice(2))];
  } finally {
    for (const { seat } of devices) seat.giveUp();
    for (const { link } of [...devices, aloneDevice]) link.close();
    for (const bot of groups.flat()) bot.drop();
    await server.stop();
  }
}
