import { OFFLINE_NODE, peerCommand } from './peer.js';
import { median, type Row } from './row.js';
import { Subject } from './subject.js';

const ROUNDS = 21;

async function timeTo(command: readonly string[], sign: RegExp): Promise<number> {
  const subject = new Subject(command);
  const ms = (await subject.sends(sign)) - subject.startedAt;
  await subject.stop();
  return ms;
}

/** From spawning each program to its first frame, in turns, so that all meet the same machine. */
export async function startUp(cli: string): Promise<Row[]> {
  const peerRun = peerCommand();

  // Node keeps the compiled code as a program exits, so one run is left to end by itself.
  const first = new Subject([...OFFLINE_NODE, cli]);
  await first.sends(/Settings/);
  first.type('b');
  await first.ended;
  await first.stop();

  const runs = [
    // The shell's word comes when `node -e 0` has ended.
    () => timeTo(['sh', '-c', '"$@" -e 0; echo ended', 'sh', ...OFFLINE_NODE], /ended/),
    () => timeTo(peerRun, /PRESS SPACE/),
    () => timeTo([...OFFLINE_NODE, cli], /Settings/),
    () => timeTo([...OFFLINE_NODE, cli, 'comets'], /Ready/),

    () => timeTo(['env', 'NODE_DISABLE_COMPILE_CACHE=1', ...OFFLINE_NODE, cli], /Settings/),
    () => timeTo([...OFFLINE_NODE, cli, 'odds', ...'1111155555'], /expected/),
  ];
  const times = runs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, run] of runs.entries()) times[index]?.push(await run());
  }
  const [node = 0, peer = 0, menu = 0, comets = 0, uncached = 0, odds = 0] = times.map(median);
  const row = (measure: string, ms: number): Row => ({ measure, result: `${ms.toFixed(0)} ms` });
  return [
    row('start to first frame, menu', menu),
    row('start to first frame, `comets`', comets),
    row('start to first frame, menu, with no compiled code kept', uncached),
    row('start to first frame, the peer', peer),
    row('`node -e 0`', node),
    row('`odds` for ten cats, cold', odds),
  ];
}
