import { setTimeout as sleep } from 'node:timers/promises';
import { Match } from '../source/core/match.js';
import { arcade } from '../source/games/comets/engine/arcade/arcade.js';
import { createAutopilot } from '../source/games/comets/engine/autopilot.js';
import { OFFLINE_NODE, PEER_FRAME, peerCommand } from './peer.js';
import type { Row } from './row.js';
import { Subject } from './subject.js';

const [WARM_UP_MS, MEASURE_MS] = [10_000, 20_000];
const [LEFT, FIRE, ENTER] = ['\x1b[D', ' ', '\r'];
const SEED = 'bench';

/** Plays any of the games with the same keys: six taps to turn and two shots a second. A lost game is started again. */
async function played(subject: Subject, ready: RegExp, again: string) {
  await subject.sends(ready);
  let beat = 0;
  const fingers = setInterval(() => subject.type(beat++ % 4 === 0 ? FIRE : LEFT), 125);
  subject.listen((text) => /again|GAME OVER/.test(text) && subject.type(again));
  try {
    await sleep(WARM_UP_MS);
    return await subject.usage(() => sleep(MEASURE_MS));
  } finally {
    clearInterval(fingers);
    await subject.stop();
  }
}

/** When the autopilot's wave 5 starts and ends, in ms of play. */
function waveFive(): [number, number] {
  const [match, pilot] = [new Match(arcade, SEED, {}), createAutopilot()];
  const playUntil = (type: string) => {
    for (;;) {
      const { snapshot, steps } = match.store.getState();
      if (snapshot.events.some((event) => event.type === type && 'wave' in event && event.wave === 5))
        return steps / 0.06;
      if (!match.play(pilot(snapshot))) throw new Error('the autopilot did not clear wave 5');
    }
  };
  return [playUntil('wave-started'), playUntil('wave-cleared')];
}

async function inWaveFive(cli: string, size: [number, number]) {
  const [from, to] = waveFive();
  const subject = new Subject([...OFFLINE_NODE, cli, 'comets', '--mode', 'arcade', '--autopilot', '--seed', SEED], {
    size,
  });
  await subject.sends(/SCORE/);
  await sleep(from);
  const usage = await subject.usage(() => sleep(to - from));
  await subject.stop();
  return usage;
}

type Usage = Awaited<ReturnType<typeof played>>;
const cpu = ({ msPerFrame, percentOfCore, fps }: Usage) =>
  `${msPerFrame.toFixed(2)} ms (${percentOfCore.toFixed(1)}% of a core at ${fps.toFixed(1)} fps)`;

/** The built program and the peer, each as a whole process, in play. */
export async function inPlay(cli: string): Promise<Row[]> {
  const ours = (mode: string) => new Subject([...OFFLINE_NODE, cli, 'comets', '--mode', mode, '--seed', SEED]);
  const theirs = () => played(new Subject(peerCommand(), { frameMark: PEER_FRAME }), /PRESS SPACE/, 'r');
  // The peer has been seen to exit in mid-game.
  const peer = await theirs().catch(theirs).catch(theirs);
  const classic = await played(ours('classic'), /Ready/, ENTER);
  const early = await played(ours('arcade'), /Ready/, ENTER);
  const [small, large] = await Promise.all([inWaveFive(cli, [80, 24]), inWaveFive(cli, [200, 60])]);

  const perFrame = (mode: string, usage: Usage): Row => ({
    measure: `CPU per frame shown, ${mode}, 80×24`,
    result: cpu(usage),
    target: `no more than the peer's ${cpu(peer)}`,
    met: usage.msPerFrame <= peer.msPerFrame,
  });
  const bytes = (mode: string, { kbPerSecond }: Usage, share: number): Row => ({
    measure: `bytes a second, ${mode}, 80×24`,
    result: `${kbPerSecond.toFixed(1)} KB, ${(kbPerSecond / peer.kbPerSecond).toFixed(2)} of the peer's`,
    target: `${share} of the peer's ${peer.kbPerSecond.toFixed(1)} KB`,
    met: kbPerSecond <= share * peer.kbPerSecond,
  });
  return [
    perFrame('Classic', classic),
    perFrame('Arcade', early),
    bytes('Classic', classic, 0.25),
    bytes('Arcade wave 5', small, 0.5),
    {
      measure: 'CPU per frame, Arcade wave 5, 200×60',
      result: cpu(large),
      target: '60 fps on under 10% of a core',
      met: large.fps > 59 && large.percentOfCore < 10,
    },
  ];
}
