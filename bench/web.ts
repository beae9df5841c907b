import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { median, type Row } from './row.js';
import { type SubjectServer, startSubjectServer } from './ssh/subject-server.js';

const VISITS = 5;
const SLOWDOWN = 4;
const FLIGHT_SECONDS = 5;

interface Frames {
  readonly all: number;
  readonly drawn: number;
}

const launch = () => chromium.launch({ executablePath: '/usr/bin/chromium', args: ['--disable-gpu'] });

/** Counts the browser's frames, and those among them in which the canvas was drawn on. */
const COUNT_FRAMES = `new Promise((resolve) => {
  const { fillRect } = CanvasRenderingContext2D.prototype;
  let [isDrawn, drawn, all] = [false, 0, 0];
  CanvasRenderingContext2D.prototype.fillRect = function (x, y, width, height) {
    isDrawn = true;
    fillRect.call(this, x, y, width, height);
  };
  const until = performance.now() + ${FLIGHT_SECONDS * 1000};
  requestAnimationFrame(function count(now) {
    [all, drawn, isDrawn] = [all + 1, drawn + Number(isDrawn), false];
    if (now < until) requestAnimationFrame(count);
    else {
      CanvasRenderingContext2D.prototype.fillRect = fillRect;
      resolve({ all, drawn });
    }
  });
})`;

/** Arcade under the autopilot, in a laptop's window, drawn with no graphics card. */
async function flight({ webPort }: SubjectServer): Promise<Row[]> {
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`http://127.0.0.1:${webPort}/#comets/--mode/arcade/--seed/a/--autopilot`);
    await page.locator('#rows', { hasText: 'seed a' }).waitFor();
    await sleep(3000);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busyMs = async () =>
      1000 *
      ((await devTools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? 0);
    const before = await busyMs();
    const free = await page.evaluate<Frames>(COUNT_FRAMES);
    const eachMs = ((await busyMs()) - before) / free.drawn;
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const { all, drawn } = await page.evaluate<Frames>(COUNT_FRAMES);
    const cost = {
      measure: "Web: the CPU time of the page's thread for each picture of Arcade",
      result: `${eachMs.toFixed(2)} ms`,
    };
    return [
      cost,
      {
        measure: `Web: frames a second in Arcade at 1280×720, with the CPU slowed ${SLOWDOWN} times`,
        result: `${(drawn / FLIGHT_SECONDS).toFixed(1)} new pictures, in ${(all / FLIGHT_SECONDS).toFixed(1)} frames`,
      },
    ];
  } finally {
    await browser.close();
  }
}

/** Each visit is a browser's first, with nothing cached. */
async function firstVisits({ webPort }: SubjectServer): Promise<Row[]> {
  const browser = await launch();
  const times: number[] = [];
  let bytes = 0;
  try {
    for (let visit = 0; visit < VISITS; visit++) {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${webPort}/`, { waitUntil: 'commit' });
      const shown = "document.querySelector('#rows')?.textContent.includes('Herding Cats') && performance.now()";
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
    },
    {
      measure: `Web: link to menu in Chromium, median of ${VISITS} first visits`,
      result: `${median(times).toFixed(0)} ms`,
    },
  ];
}

export async function web(cli: string): Promise<Row[]> {
  const server = await startSubjectServer(cli, undefined, ['--web-port', '0']);
  try {
    return [...(await firstVisits(server)), ...(await flight(server))];
  } finally {
    await server.stop();
  }
}
