import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { median, type Row } from './row.js';
import { player } from './ssh/roles.js';
import { type SubjectServer, startSubjectServer } from './ssh/subject-server.js';

const PLAYERS = 10;
const SECONDS = { settle: 1, measured: 4 };
/** In turn, so that neither has the warmer server. The first pair only warms it. */
const TURNS = ['connect', 'browse', 'browse', 'connect', 'connect', 'browse', 'browse', 'connect'] as const;
const VISITS = 5;
const TARGET = { kilobytes: 250, menuMs: 1000 };

/** The server's CPU for each frame that it sends to players of Arcade. */
async function microsecondsAFrame(server: SubjectServer, by: (typeof TURNS)[number]): Promise<number> {
  const port = by === 'browse' ? server.webPort : server.port;
  const bots = await Promise.all(Array.from({ length: PLAYERS }, (_, seed) => player(port, seed, by)));
  await sleep(SECONDS.settle * 1000);
  const frames = () => bots.reduce((sum, bot) => sum + bot.frames, 0);
  const [before, framesBefore] = [await server.usage(), frames()];
  await sleep(SECONDS.measured * 1000);
  const cost = (((await server.usage()).cpuMs - before.cpuMs) * 1000) / (frames() - framesBefore);
  for (const bot of bots) bot.drop();
  return cost;
}

async function cost(server: SubjectServer): Promise<Row> {
  const costs = { connect: [] as number[], browse: [] as number[] };
  for (const by of TURNS) costs[by].push(await microsecondsAFrame(server, by));
  const [ssh, browser] = [median(costs.connect.slice(1)), median(costs.browse.slice(1))];
  return {
    measure: `Web, ${PLAYERS} players: the server's CPU for a frame, sounds included`,
    result: `${browser.toFixed(0)} µs, against ${ssh.toFixed(0)} µs over SSH`,
    target: 'no more than SSH',
    met: browser <= ssh,
  };
}

/** Each visit is a browser's first, with nothing cached. */
async function firstVisits({ webPort }: SubjectServer): Promise<Row[]> {
  const browser = await chromium.launch({ executablePath: '/usr/bin/chromium', args: ['--disable-3d-apis'] });
  const times: number[] = [];
  let bytes = 0;
  try {
    for (let visit = 0; visit < VISITS; visit++) {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${webPort}/`, { waitUntil: 'commit' });
      const shown = "document.querySelector('.xterm-rows')?.textContent.includes('Clowder') && performance.now()";
      let ms: number | false = false;
      while (!ms) ms = await sleep(10).then(() => page.evaluate<number | false>(shown));
      times.push(ms);
      bytes = await page.evaluate(
        'performance.getEntries().reduce((sum, each) => sum + (each.encodedBodySize ?? 0), 0)',
      );
      await page.close();
    }
  } finally {
    await browser.close();
  }
  return [
    {
      measure: 'Web: the page with its fonts, as sent',
      result: `${(bytes / 1000).toFixed(0)} KB`,
      target: `under ${TARGET.kilobytes} KB`,
      met: bytes / 1000 < TARGET.kilobytes,
    },
    {
      measure: `Web: link to menu in Chromium, median of ${VISITS} first visits`,
      result: `${median(times).toFixed(0)} ms`,
      target: `${TARGET.menuMs} ms`,
      met: median(times) <= TARGET.menuMs,
    },
  ];
}

export async function web(cli: string): Promise<Row[]> {
  const server = await startSubjectServer(cli, undefined, ['--web-port', '0']);
  try {
    return [await cost(server), ...(await firstVisits(server))];
  } finally {
    await server.stop();
  }
}
