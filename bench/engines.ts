import { arcade } from '../source/games/comets/engine/arcade/arcade.js';
import { createAutopilot } from '../source/games/comets/engine/autopilot.js';
import { classic } from '../source/games/comets/engine/classic.js';
import { FIRE } from '../source/games/comets/engine/command.js';
import { melee } from '../source/games/comets/engine/multiplayer/melee/melee.js';
import { Match } from '../source/kit/rules/match.js';
import { Random } from '../source/kit/rules/random.js';
import { replayOf, verifyReplay } from '../source/kit/rules/replay/replay.js';
import { makeReplay } from '../source/kit/rules/replay/replay-file.js';
import { median, type Row } from './row.js';

const TEN_MINUTES = 10 * 60 * 60;

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The first game that the autopilot keeps up for ten minutes, cut off there. */
export function tenMinutes() {
  for (let seed = 0; seed < 2000; seed++) {
    const [match, pilot] = [new Match(arcade, String(seed), {}), createAutopilot()];
    while (match.store.getState().steps < TEN_MINUTES && match.play(pilot(match.store.getState().snapshot)));
    if (!match.store.getState().outcome) return match;
  }
  throw new Error('no game lasted ten minutes');
}

/** The comets keep to lanes beside the ship, so that every shot is tested against all of them and none hits. */
function tickerWith(count: number): (tick: number) => number {
  const random = new Random('bench', 'comets');
  const comet = () => ({
    size: 'Small',
    x: random.between(30, 200),
    y: random.between(0, 500),
    vx: 0,
    vy: random.next(),
  });
  const match = new Match(
    classic,
    'bench',
    classic.parseSetup({ source: 'bench', comets: Array.from({ length: count }, comet) }),
  );
  return (tick) => timed(() => match.play(tick % 7 ? 0 : FIRE));
}

/** Microseconds to copy an eight-seat Melee in mid-round, and to play one step of it. */
function copyAndStep(): [number, number] {
  const match = new Match(melee, 'bench', {});
  const { sharing } = melee;
  if (!sharing?.sit) throw new Error('Melee has no seats to take');
  const bots = Array.from({ length: melee.seats }, (_, seat) => sharing.bot('hard', {}, `bench ${seat}`));
  match.play(...new Array<number>(melee.seats).fill(sharing.sit('hard')));
  const ticks = Array.from({ length: 6000 }, () => {
    const commands = bots.map((bot, seat) => bot.choose(match.store.getState().snapshot, seat) as number);
    return [timed(() => match.copyEngine()), timed(() => match.play(...commands))];
  }).slice(3000);
  const typical = (which: number) => 1000 * median(ticks.map((times) => times[which] ?? 0));
  return [typical(0), typical(1)];
}

export async function engines(): Promise<Row[]> {
  const replay = replayOf(tenMinutes());
  const verifyMs = median(Array.from({ length: 5 }, () => timed(() => verifyReplay(replay, [arcade]))));
  const [speed, kb] = [600_000 / verifyMs, makeReplay(replay).length / 1000];
  // In turns, so that both meet the same machine.
  const tickers = [tickerWith(1000), tickerWith(10_000)];
  const ticks = Array.from({ length: 600 }, (_, tick) => tickers.map((ticker) => ticker(tick))).slice(200);
  const [few = 0, many = 0] = tickers.map((_, which) => median(ticks.map((times) => times[which] ?? 0)));
  const [copy, step] = copyAndStep();
  return [
    {
      measure: 'a copy of an eight-seat Melee',
      result: `${copy.toFixed(0)} µs, or ${(copy / step).toFixed(1)} steps`,
    },
    {
      measure: 'a tick with 1,000 and 10,000 comets',
      result: `${few.toFixed(2)} and ${many.toFixed(2)} ms, ${(many / few).toFixed(1)}×`,
    },
    {
      measure: 'Arcade headless',
      result: `${speed.toFixed(0)}× real time`,
    },
    { measure: 'replay of ten minutes of Arcade', result: `${kb.toFixed(1)} KB` },
  ];
}
