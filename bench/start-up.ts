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
  const runs: [string[], RegExp][] = [
    // The shell's word comes when `node -e 0` has ended.
    [['sh', '-c', '"$@" -e 0; echo ended', 'sh', ...OFFLINE_NODE], /ended/],
    [peerCommand(), /PRESS SPACE/],
    [[...OFFLINE_NODE, cli], /Arcade/],
    [[...OFFLINE_NODE, cli, 'comets'], /Ready/],
    [[...OFFLINE_NODE, cli, 'odds', ...'1111155555'], /expected/],
  ];
  const times = runs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, run] of runs.entries()) times[index]?.push(await timeTo(...run));
  }
  const [node = 0, peer = 0, menu = 0, comets = 0, odds = 0] = times.map(median);
  const words = (ms: number) => `${ms.toFixed(0)} ms, ${(ms / node).toFixed(1)}×`;
  const target = `within 6× \`node -e 0\` (${node.toFixed(0)} ms)`;
  return [
    { measure: 'start to first frame, menu', result: words(menu), target, met: menu <= 6 * node },
    { measure: 'start to first frame, `comets`', result: words(comets), target, met: comets <= 6 * node },
    {
      measure: 'start to first frame, the peer',
      result: words(peer),
      target: 'we aim to be sooner',
      met: Math.max(menu, comets) < peer,
    },
    { measure: '`odds` for ten cats, cold', result: `${odds.toFixed(0)} ms`, target: 'under 1 s', met: odds < 1000 },
  ];
}
