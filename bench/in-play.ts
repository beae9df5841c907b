import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOCAL_PLAYER } from '../source/arcade/storage/storage.js';
import { arcade } from '../source/games/comets/engine/arcade/arcade.js';
import { createAutopilot } from '../source/games/comets/engine/autopilot.js';
import { systemClock } from '../source/kit/rules/clock.js';
import { Match } from '../source/kit/rules/match.js';
import { inProcessStorage } from '../test/support/in-process-storage.js';
import { OFFLINE_NODE, PEER_FRAME, peerCommand } from './peer.js';
import type { Row } from './row.js';
import { Subject } from './subject.js';

/** From and to, in seconds of play. */
const SPANS = { 'first half minute': [0, 30], 'third minute': [120, 180] } as const;
const [LEFT, FIRE, ENTER] = ['\x1b[D', ' ', '\r'];
const SEEDS = ['bench', 'a', 'b', 'c', 'd'];
const PEERS = 2;

type Usage = Awaited<ReturnType<Subject['usage']>>;

/** Plays any of the games with the same keys: six taps to turn and two shots a second. A lost game is started again. */
async function played(subject: Subject, ready: RegExp, again: string): Promise<Usage[]> {
  await subject.sends(ready);
  let beat = 0;
  const fingers = setInterval(() => subject.type(beat++ % 4 === 0 ? FIRE : LEFT), 125);
  subject.listen((text) => /again|GAME OVER/.test(text) && subject.type(again));
  const during = async ([from, to]: readonly [number, number]) => {
    await sleep(from * 1000);
    return subject.usage(() => sleep((to - from) * 1000));
  };
  try {
    return await Promise.all(Object.values(SPANS).map(during));
  } finally {
    clearInterval(fingers);
    await subject.stop();
  }
}

/** When the autopilot's wave 5 starts and ends, in ms of play. */
function waveFive(seed: string): [number, number] {
  const [match, pilot] = [new Match(arcade, seed, {}), createAutopilot()];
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

async function inWaveFive(cli: string, seed: string, size: [number, number] = [80, 24]): Promise<Usage> {
  const [from, to] = waveFive(seed);
  const subject = new Subject([...OFFLINE_NODE, cli, 'comets', '--mode', 'arcade', '--autopilot', '--seed', seed], {
    size,
  });
  await subject.sends(/SCORE/);
  await sleep(from);
  return subject.usage(() => sleep(to - from)).finally(() => subject.stop());
}

/** A data folder for each run. A second game on one seed would be raced against a ghost, which the peer does not have. */
async function withoutGhost(scratch: string): Promise<string[]> {
  const data = mkdtempSync(join(scratch, 'data-'));
  const storage = inProcessStorage([], systemClock, data);
  await storage.changeSettings(LOCAL_PLAYER, { ghost: false });
  await storage.close();
  return ['--data', data];
}

async function allOf(cli: string, scratch: string) {
  const ours = async (mode: string) =>
    played(
      new Subject([
        ...OFFLINE_NODE,
        cli,
        'comets',
        '--mode',
        mode,
        '--seed',
        'bench',
        ...(await withoutGhost(scratch)),
      ]),
      /Ready/,
      ENTER,
    );
  const waves = Promise.all(SEEDS.map((seed) => inWaveFive(cli, seed)));
  const [Arcade, Classic, fifth] = await Promise.all([ours('arcade'), ours('classic'), waves]);
  return { Arcade, Classic, worstFifth: Math.max(...fifth.map(({ kbPerSecond }) => kbPerSecond)) };
}

/** The program and the peer, each as a whole process, all in play at the same moment. */
export async function inPlay(cli: string, scratch: string): Promise<Row[]> {
  const command = peerCommand();
  // The peer has been seen to exit in mid-game, so there is a spare.
  const theirs = () => played(new Subject(command, { frameMark: PEER_FRAME }), /PRESS SPACE/, 'r');
  const [now, peer, large] = await Promise.all([
    allOf(cli, scratch),
    Promise.any(Array.from({ length: PEERS }, theirs)),
    inWaveFive(cli, 'bench', [200, 60]),
  ]);

  const perFrame = (mode: 'Arcade' | 'Classic', span: string, index: number): Row => {
    const [ms = 0, peerMs = 0] = [now[mode], peer].map((each) => each[index]?.msPerFrame);
    return {
      measure: `CPU per frame, ${mode}, ${span}`,
      result: `${ms.toFixed(2)} ms; the peer ${peerMs.toFixed(2)}`,
    };
  };
  const early = ([usage]: Usage[]) => usage?.kbPerSecond ?? Number.NaN;
  const bytes = (mode: string, kb: number): Row => ({
    measure: `bytes a second, ${mode}`,
    result: `${kb.toFixed(1)} KB; the peer ${early(peer).toFixed(1)}`,
  });
  return [
    ...(['Arcade', 'Classic'] as const).flatMap((mode) =>
      Object.keys(SPANS).map((span, at) => perFrame(mode, span, at)),
    ),
    bytes('Classic', early(now.Classic)),
    bytes('Arcade wave 5, worst of five seeds', now.worstFifth),
    {
      measure: 'Arcade wave 5 at 200×60',
      result: `${large.percentOfCore.toFixed(1)}% of a core at ${large.fps.toFixed(1)} fps`,
    },
  ];
}
