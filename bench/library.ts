import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { median, type Row } from './row.js';

const GAMES = 20;

/** Times real time: a spinner's games of Arcade, with every state read. */
async function engineSpeed(cli: string): Promise<number> {
  const { start } = await import(pathToFileURL(join(dirname(cli), 'engine.js')).href);
  const speeds = Array.from({ length: 5 }, () => {
    const began = performance.now();
    let frames = 0;
    for (let seed = 0; seed < GAMES; seed++) {
      const game = start('comets/arcade', { seed: String(seed) });
      while (!game.outcome) game.step({ keys: game.state.comets.length > 0 ? 'LF' : '' });
      frames += game.steps;
    }
    return frames / 60 / ((performance.now() - began) / 1000);
  });
  return median(speeds);
}

/** Times real time: the whole command, with the start of both processes and the built-in players' games. */
function starterSpeed(cli: string): number {
  const run = `"${process.execPath}" examples/comets.js`;
  const args = [cli, 'bot', 'comets/arcade', '--seed', 'bench', '--games', String(GAMES), '--json', '--run', run];
  const began = performance.now();
  const { games } = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' }));
  const frames = games.reduce((sum: number, { steps }: { steps: number }) => sum + steps, 0);
  return frames / 60 / ((performance.now() - began) / 1000);
}

export async function library(cli: string): Promise<Row[]> {
  const row = (measure: string, speed: number) => ({
    measure,
    result: `${speed.toFixed(0)}× real time`,
  });
  return [
    row('Arcade through `arcade-tui/engine`, states included', await engineSpeed(cli)),
    row('Arcade through the bot protocol, the JavaScript starter', starterSpeed(cli)),
  ];
}
