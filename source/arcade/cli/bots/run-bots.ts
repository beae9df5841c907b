import { join } from 'node:path';
import type { BotApi } from '../../../kit/game/bot-api.js';
import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { replayOf } from '../../../kit/rules/replay/replay.js';
import { makeReplay } from '../../../kit/rules/replay/replay-file.js';
import type { Strength } from '../../../kit/rules/rules.js';
import { pickSeed } from '../../../kit/rules/seed.js';
import { BotLink } from '../../bots/bot-link.js';
import { builtInEntrant, type Entrant, linkedEntrant, namesOf } from '../../bots/entrant.js';
import { reportAsJson, reportAsText, type Tally } from '../../bots/report.js';
import { type Onlooker, playGame, type SeriesOptions, tablesOf, usualMostSteps } from '../../bots/series.js';
import type { CommonFlags } from '../command.js';
import { startOf } from '../games/flags.js';
import type { Host, Machine } from '../host.js';
import { openApp } from '../open-app.js';
import { BotConsole } from './bot-console.js';
import { BotViewer } from './bot-viewer.js';

export interface BotFlags extends CommonFlags {
  readonly run: readonly string[];
  readonly games: number;
  readonly seed?: string;
  readonly bots?: Strength;
  readonly steps?: number;
  readonly timeout: number;
  readonly json?: boolean;
  readonly watch?: boolean;
  readonly record?: string;
  readonly via?: string;
  /** These three are for a server. */
  readonly name?: string;
  readonly private?: boolean;
  readonly join?: string;
}

/** Plays a series with the bots that `--run` names, and prints how they did beside the built-in players. */
export async function runBots(mode: BotApi, flags: BotFlags, host: Host, machine: Machine): Promise<void> {
  const { clock } = machine;
  const { game } = mode;
  const { setup, seed } = startOf(mode, flags, host, machine);
  const seeds = seedsOf(seed, flags, machine.random);
  if (flags.watch && !host.port) throw new WrongUsage('--watch needs a terminal');
  if (game.seats > 2 && flags.run.length > game.seats) throw new WrongUsage(`${game.id} seats ${game.seats} at most`);
  if (flags.record !== undefined) host.files.folder?.makeFolder(flags.record);

  const quit = new AbortController();
  const stop = AbortSignal.any([host.stop, quit.signal]);
  const judge = (await mode.loadJudge?.(setup)) ?? null;
  const mostSteps = flags.steps ?? usualMostSteps(mode);
  const options: SeriesOptions = { mode, setup, strength: flags.bots, judge, mostSteps, clock, stop };

  const terminal = new BotConsole(host.stderr);
  const names = namesOf(flags.run);
  const children = await Promise.all(flags.run.map((command) => machine.startChild(command)));
  const bots = children.map((child, at) => {
    const link = new BotLink(child, clock, flags.timeout);
    terminal.hear(child.stderr);
    stop.addEventListener('abort', () => link.fail('was stopped'));
    return linkedEntrant(names[at] ?? 'bot', link);
  });
  // Rivals are measured against each other.
  const rivals = game.seats > 1 && bots.length > 1;
  const builtIn = rivals ? [] : Object.keys(mode.players('', setup)).map(builtInEntrant);
  const tallies = new Map<Entrant, Tally>(
    [...bots, ...builtIn].map((each) => [each, { name: each.name, builtIn: builtIn.includes(each), games: [] }]),
  );
  const showing = flags.watch ? new BotViewer(clock, stop) : null;

  async function play(table: readonly Entrant[], seed: string, onlooker?: Onlooker): Promise<void> {
    const results = await playGame(table, seed, options, onlooker);
    for (const [seat, result] of results?.entries() ?? []) tallies.get(table[seat] as Entrant)?.games.push(result);
  }

  async function playAll(): Promise<void> {
    const fixtures = seeds.flatMap((seed, round) =>
      tablesOf(bots, game.seats, round).map((table) => ({ table, seed })),
    );
    for (const [at, { table, seed }] of fixtures.entries()) {
      const title = `${table.map(({ name }) => name).join(', ')} · game ${at + 1} of ${fixtures.length}`;
      // The built-in players go first, so that a series that is stopped has them on every seed that the bot finished.
      const isNewSeed = at % (fixtures.length / seeds.length) === 0;
      for (const entrant of isNewSeed ? builtIn : []) await play([entrant], seed);
      if (stop.aborted) return;
      await play(table, seed, {
        pace: showing ? (played) => showing.pace(played, title) : undefined,
        done({ match }) {
          if (flags.record === undefined) return;
          const name = `${String(at + 1).padStart(String(fixtures.length).length, '0')}-${seed.replace(/[^\w-]/g, '_').slice(0, 40)}`;
          host.files.folder?.write(join(flags.record, `${name}.replay`), makeReplay(replayOf(match)));
        },
      });
      terminal.progress(at + 1, fixtures.length);
    }
  }

  if (showing) terminal.hold();
  const screen = showing && openApp(host, { flags, stop, instead: '', screens: ({ show }) => show(showing.store) });
  const closed = screen?.finally(() => quit.abort());
  try {
    // The last picture stays until the viewer leaves it.
    await Promise.all([playAll(), closed]);
  } catch (thrown) {
    if (!(stop.aborted && thrown instanceof Refusal)) throw thrown;
  } finally {
    quit.abort();
    await Promise.allSettled([closed, ...children.map((child) => child.stop())]);
    terminal.close();
  }

  const finished = new Set(
    tallies
      .values()
      .next()
      .value?.games.map(({ seed }) => seed),
  );
  const shown = [...tallies.values()].map((tally) => ({
    ...tally,
    games: tally.games.filter(({ seed }) => finished.has(seed)),
  }));
  if (flags.json) host.stdout.write(`${JSON.stringify(reportAsJson(shown, game))}\n`);
  else if (finished.size > 0) host.stdout.write(reportAsText(shown, game, setup));
}

/** `--seed` names the first game and, with a number after it, the rest. A level or a daily is the same game each time. */
function seedsOf(first: string | undefined, { games, seed }: BotFlags, random: () => number): string[] {
  return Array.from({ length: games }, (_, at) => {
    if (first === undefined) return pickSeed(random);
    return at === 0 || first !== seed ? first : `${first}-${at + 1}`;
  });
}
