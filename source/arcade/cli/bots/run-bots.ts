import { join } from 'node:path';
import pLimit from 'p-limit';
import type { BotApi } from '../../../kit/game/bot-api.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { replayOf } from '../../../kit/rules/replay/replay.js';
import { makeReplay } from '../../../kit/rules/replay/replay-file.js';
import type { Strength } from '../../../kit/rules/rules.js';
import { pickSeed } from '../../../kit/rules/seed.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { builtInEntrant, type Entrant, ProgramEntrant } from '../../bots/entrant.js';
import { usualMostSteps } from '../../bots/series.js';
import { reportOf, summaryOf } from '../../bots/tournament/report.js';
import { playTournament } from '../../bots/tournament/tournament.js';
import type { CommonFlags } from '../command.js';
import { startOf } from '../games/flags.js';
import type { Host, Machine } from '../host.js';
import { openApp } from '../open-app.js';
import { BotConsole } from './bot-console.js';
import { BotLogs, fileNameOf } from './bot-logs.js';
import { BotViewer } from './bot-viewer.js';
import { type Entry, fieldOf } from './field.js';
import { printReport } from './print-report.js';
import { roundsOf } from './rounds.js';

export interface BotFlags extends CommonFlags {
  readonly run?: readonly string[];
  readonly entrants?: string;
  readonly games: number;
  readonly seed?: string;
  readonly bots?: Strength;
  readonly seat?: number;
  readonly only?: string;
  readonly steps?: number;
  readonly timeout: number;
  readonly jobs?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly watch?: boolean;
  readonly record?: string;
  readonly logs?: string;
  readonly via?: string;
  /** These three are for a server. */
  readonly name?: string;
  readonly private?: boolean;
  readonly join?: string;
}

/** Plays one bot's series or a tournament of several, and prints the results. Only a lone bot's fault ends it early. */
export async function runBots(mode: BotApi, flags: BotFlags, host: Host, machine: Machine): Promise<void> {
  const { clock } = machine;
  const { game } = mode;
  const { folder } = host.files;
  const { setup, seed: chosen } = startOf(mode, flags, host, machine);
  const seed = chosen ?? pickSeed(machine.random);
  const field = fieldOf(mode, setup, flags, host);
  const names = field.map(({ name }) => name);
  const isClass = flags.entrants !== undefined;
  const isLone = field.length === 1 && !isClass;
  checkFlags(mode, flags, field.length, host);
  const { total, ...draw } = roundsOf(game, names, seed, chosen !== flags.seed, flags);
  if (flags.record !== undefined) folder?.makeFolder(flags.record);

  const quit = new AbortController();
  const stop = AbortSignal.any([host.stop, quit.signal]);
  const terminal = new BotConsole(host.stderr);
  const viewer = flags.watch ? new BotViewer(clock, stop) : null;
  const programNames = field.flatMap(({ name, isBuiltIn }) => (isBuiltIn ? [] : name));
  const logs =
    flags.logs !== undefined && folder
      ? new BotLogs(folder, flags.logs, programNames, (line) => terminal.say(line))
      : null;
  const jobs = flags.jobs ?? machine.cores;
  const queueStart = pLimit(jobs);
  let isUnheard = false;

  function entrantOf({ name, command, folder, isBuiltIn }: Entry): Entrant {
    if (isBuiltIn) return builtInEntrant(name, command);
    return new ProgramEntrant(name, {
      start: () => machine.startChild(command, { folder }),
      queueStart,
      clock,
      timeoutSeconds: flags.timeout,
      restarts: !isLone,
      hidesSeeds: isClass,
      hear(text, { seed, step }, source) {
        viewer?.hear(text, step, isLone ? undefined : name);
        if (logs) logs.write(name, seed, text);
        // A whole class's output would bury the progress line.
        else if (isClass) isUnheard = true;
        else terminal.pass(text, source);
      },
    });
  }
  const entrants = field.map(entrantOf);
  const programs = entrants.filter((entrant) => entrant instanceof ProgramEntrant);
  stop.addEventListener('abort', () => {
    for (const program of programs) program.interrupt();
  });
  const baselines = baselinesOf(mode, setup, field);

  function record(match: MatchView, number: number): void {
    if (flags.record === undefined) return;
    const name = `${String(number).padStart(String(total).length, '0')}-${fileNameOf(match.seed)}.replay`;
    folder?.write(join(flags.record, name), makeReplay(replayOf(match)));
  }

  let fault: string | undefined;
  let finished = 0;
  const judge = (await mode.loadJudge?.(setup)) ?? null;
  const mostSteps = flags.steps ?? usualMostSteps(mode);
  if (viewer) terminal.hold();
  const screen = viewer && openApp(host, { flags, stop, instead: '', screens: ({ show }) => show(viewer.store) });
  const closed = screen?.finally(() => quit.abort());
  const playing = playTournament({
    ...draw,
    entrants,
    baselines,
    jobs: viewer ? 1 : jobs,
    options: { mode, setup, strength: flags.bots, firstSeat: flags.seat, judge, mostSteps, clock, stop },
    hooksFor: ({ table }, number) => ({
      ...viewer?.hooks(`${table.map((at) => names[at]).join(', ')} · game ${number} of ${total}`),
      done: (match) => record(match, number),
    }),
    finished({ table, results }) {
      for (const [at, result] of results.entries()) {
        if (!result.fault) continue;
        logs?.note(names[table[at] ?? 0] ?? '', result.fault);
        viewer?.say(result.fault);
        if (isLone) fault = result.fault;
      }
      if (fault) quit.abort();
      else terminal.progress(++finished, total);
    },
  });

  // The last picture stays until the viewer leaves it.
  const [played] = await Promise.all([playing, closed]).finally(async () => {
    quit.abort();
    await Promise.allSettled([playing, closed]);
    terminal.release();
    await Promise.all(programs.map((program) => terminal.seeOff(program.name, program.stop())));
    terminal.close();
  });

  const builtIn = baselines.map(({ name }, at) => summaryOf(name, played.baselines[at] ?? [], game));
  printReport(reportOf(game, names, played.games, builtIn), { setup, seed, fault }, flags, host.stdout);
  if (fault) throw new Refusal(printable(fault));
  if (finished < total) terminal.say(`Stopped after ${finished} of ${total} games.`);
  if (isUnheard && !viewer) terminal.say('Some bots wrote to standard error; --logs DIR keeps that.');
}

function checkFlags({ game }: BotApi, { watch, seat }: BotFlags, entrants: number, { port }: Host): void {
  if (watch && !port) throw new WrongUsage('--watch needs a terminal');
  if (seat === undefined) return;
  if (entrants > 1) throw new WrongUsage('--seat is for one bot; in a tournament the seats go round');
  if (seat >= game.seats) throw new WrongUsage(`${game.id} has no seat ${seat}; its last is ${game.seats - 1}`);
}

/** The built-in players to compare with. Bots that share a game are measured against each other. */
function baselinesOf(mode: BotApi, setup: unknown, field: readonly Entry[]): Entrant[] {
  if (mode.game.seats > 1 && field.length > 1) return [];
  const hasEntered = (name: string) => field.some(({ command, isBuiltIn }) => isBuiltIn && command === name);
  return Object.keys(mode.players('', setup)).flatMap((name) => (hasEntered(name) ? [] : builtInEntrant(name)));
}
