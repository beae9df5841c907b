import { mkdtempSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { openStorage } from '../source/arcade/storage/open-storage.js';
import { arcade } from '../source/games/comets/engine/arcade/arcade.js';
import { systemClock } from '../source/kit/rules/clock.js';
import { Match } from '../source/kit/rules/match.js';
import { replayOf } from '../source/kit/rules/replay/replay.js';
import { tenMinutes } from './engines.js';
import { median, type Row } from './row.js';

const ROUNDS = 200;
const NEW_GAME_STEPS = 3 * 60;

/** For each match, the microseconds that this thread works for a save, from copying the log to hearing the answer. */
async function costs(cli: string, scratch: string, matches: readonly Match[]): Promise<number[]> {
  const workerUrl = pathToFileURL(join(dirname(cli), 'storage-worker.js'));
  const storage = openStorage({ location: mkdtempSync(join(scratch, 'saves-')), clock: systemClock, workerUrl });
  const times = matches.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, match] of matches.entries()) {
      await sleep(1);
      const before = performance.eventLoopUtilization();
      if (!(await storage.save('player', `game ${index}`, replayOf(match)))) throw new Error('a save failed');
      times[index]?.push(performance.eventLoopUtilization(before).active * 1000);
    }
  }
  await storage.close();
  return times.map(median);
}

export async function saves(cli: string, scratch: string): Promise<Row[]> {
  const long = tenMinutes();
  const fresh = new Match(arcade, long.seed, {});
  fresh.playAll(long.log.subarray(0, NEW_GAME_STEPS));
  const [short = 0, ten = 0] = await costs(cli, scratch, [fresh, long]);

  return [
    {
      measure: 'a save of a ten-minute game against a new one, on the drawing thread',
      result: `${ten.toFixed(0)} against ${short.toFixed(0)} µs`,
    },
  ];
}
