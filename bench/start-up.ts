import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { firstReleaseCli } from './first-release.js';
import { OFFLINE_NODE, peerCommand } from './peer.js';
import { median, type Row } from './row.js';
import { Subject } from './subject.js';

const ROUNDS = 21;
/** Long enough for a run to keep its compiled code. */
const STAY_MS = 3000;

async function timeTo(command: readonly string[], sign: RegExp): Promise<number> {
  const subject = new Subject(command);
  const ms = (await subject.sends(sign)) - subject.startedAt;
  await subject.stop();
  return ms;
}

/** As on the very first run, the program has no compiled code to start from. */
function forgetCompiledCode(cli: string): void {
  for (const name of readdirSync(dirname(cli))) if (name.endsWith('.cache')) rmSync(join(dirname(cli), name));
}

/** From spawning each program to its first frame, in turns, so that all meet the same machine. */
export async function startUp(cli: string): Promise<Row[]> {
  const [release, peerRun] = [firstReleaseCli(), peerCommand()];
  const menuOf = (program: string) => timeTo([...OFFLINE_NODE, program], /Arcade/);
  forgetCompiledCode(cli);
  const firstRuns: number[] = [];
  for (let round = 0; round < ROUNDS / 3; round++) firstRuns.push(await menuOf(cli));
  const stay = new Subject([...OFFLINE_NODE, cli]);
  await sleep(STAY_MS).finally(() => stay.stop());

  const runs = [
    // The shell's word comes when `node -e 0` has ended.
    () => timeTo(['sh', '-c', '"$@" -e 0; echo ended', 'sh', ...OFFLINE_NODE], /ended/),
    () => timeTo(peerRun, /PRESS SPACE/),
    () => menuOf(cli),
    () => menuOf(release),
    () => timeTo([...OFFLINE_NODE, cli, 'comets'], /Ready/),
    () => timeTo([...OFFLINE_NODE, release, 'comets'], /Ready/),
    () => timeTo([...OFFLINE_NODE, cli, 'odds', ...'1111155555'], /expected/),
  ];
  const times = runs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, run] of runs.entries()) times[index]?.push(await run());
  }
  const [node = 0, peer = 0, menu = 0, oldMenu = 0, comets = 0, oldComets = 0, odds = 0] = times.map(median);
  const row = (what: string, ms: number, oldMs: number): Row => ({
    measure: `start to first frame, ${what}`,
    result: `${ms.toFixed(0)} ms; first release ${oldMs.toFixed(0)}, \`node -e 0\` ${node.toFixed(0)}`,
    target: `sooner than the peer's ${peer.toFixed(0)} ms`,
    met: ms < peer,
  });
  return [
    row('menu', menu, oldMenu),
    row('`comets`', comets, oldComets),
    row('menu, with no compiled code kept', median(firstRuns), oldMenu),
    { measure: '`odds` for ten cats, cold', result: `${odds.toFixed(0)} ms`, target: 'under 1 s', met: odds < 1000 },
  ];
}
