import type { BotApi } from '../../../kit/game/bot-api.js';
import { isPlainObject } from '../../../kit/rules/plain-object.js';
import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { BotLink, type Child } from '../../bots/bot-link.js';
import { namesOf } from '../../bots/entrant.js';
import { faultAt } from '../../bots/live-bot.js';
import { quoted } from '../../bots/protocol.js';
import { readLines } from '../../bots/read-lines.js';
import { reportAsJson, reportAsText } from '../../bots/report.js';
import type { GameResult } from '../../bots/series.js';
import { startOf } from '../games/flags.js';
import type { Host, Machine } from '../host.js';
import { BotConsole } from './bot-console.js';
import type { BotFlags } from './run-bots.js';

/** A state among thousands of comets is long. */
const MAX_STATE_LENGTH = 2 ** 24;
const PASSED_ON = ['games', 'seed', 'daily', 'bots', 'steps', 'private', 'join'];

const shellWord = (word: string) => (/^[\p{L}\d_./=-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The words for the server, quoted once for it and once for the shell that starts ssh. */
function remoteCommand({ game }: BotApi, flags: BotFlags, name: string, ownFlags: readonly string[]): string {
  const given = Object.entries(flags).filter(([flag]) => PASSED_ON.includes(flag) || ownFlags.includes(flag));
  const words = given.map(([flag, value]) => (value === true ? `--${flag}` : `--${flag}=${value}`));
  // The time-out is kept at this end, where the link's delay does not count against the bot.
  return ['bot', game.id, `--name=${name}`, '--timeout=0', ...words].map(shellWord).map(shellWord).join(' ');
}

function parseMessage(line: string): Readonly<Record<string, unknown>> {
  try {
    const message: unknown = JSON.parse(line);
    if (isPlainObject(message)) return message;
  } catch {
    // Said below.
  }
  throw new Refusal(`--via must lead to an arcade, but its command printed ${quoted(line)}`);
}

function resultOf({ outcome, seed, steps }: Readonly<Record<string, unknown>>): GameResult {
  const { won, score, place } = isPlainObject(outcome) ? outcome : {};
  const result = { seed: String(seed), won: won === true, score: typeof score === 'number' ? score : null };
  return { ...result, steps: Number(steps), ...(typeof place === 'number' && { place }) };
}

/** Passes each line of the server's to the bot, and each answer back, until the server has done or the bot fails. */
function relay(server: Child, link: BotLink, name: string, onResult: (result: GameResult) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    async function pass(line: string): Promise<void> {
      const message = parseMessage(line);
      if (message.type === 'end') onResult(resultOf(message));
      if (message.type !== 'state') return link.tell(line);
      const answer = await link.ask(line).catch((fault) => Promise.reject(faultAt(Number(message.step), name, fault)));
      server.stdin.write(`${answer}\n`);
    }
    const overlong = () => reject(new Refusal('--via must lead to an arcade, but its command printed an endless line'));
    readLines(server.stdout, { line: (line) => void pass(line).catch(reject), overlong }, MAX_STATE_LENGTH);
    void server.ended.then(() => resolve());
  });
}

/** Runs a bot here, in a seat on the server that `--via` reaches. Answers with the exit code. */
export async function runVia(mode: BotApi, flags: BotFlags, ownFlags: readonly string[], host: Host, machine: Machine) {
  const { via = '', run } = flags;
  const [command = ''] = run;
  if (!via.trim()) throw new WrongUsage('name the way to the server, as in --via "ssh -p 2222 localhost"');
  if (run.length > 1) throw new WrongUsage('--via takes one --run; start each bot with a command of its own');
  const { setup } = startOf(mode, flags, host, machine);
  const name = flags.name ?? namesOf(run)[0] ?? 'bot';
  const bot = await machine.startChild(command);
  const server = await machine.startChild(`${via} ${remoteCommand(mode, flags, name, ownFlags)}`, true);
  const terminal = new BotConsole(host.stderr);
  terminal.hear(bot.stderr);
  let isHeard = true;
  let hasSpoken = false;
  const tell = (line: string) => {
    hasSpoken = true;
    if (isHeard) terminal.say(printable(line));
  };
  readLines(server.stderr, { line: tell, overlong: (start) => tell(quoted(start)) });
  host.stop.addEventListener('abort', () => void server.stop());

  const games: GameResult[] = [];
  try {
    await relay(server, new BotLink(bot, machine.clock, flags.timeout), name, (result) => {
      terminal.progress(games.push(result), flags.games);
    });
  } catch (thrown) {
    if (!(host.stop.aborted && thrown instanceof Refusal)) throw thrown;
  } finally {
    // The server would only add that the bot has gone.
    isHeard = false;
    await Promise.all([server.stop(), bot.stop()]);
    terminal.close();
  }

  const { code, how } = await server.ended;
  const tallies = [{ name, builtIn: false, games }];
  if (flags.json && (code === 0 || games.length > 0)) {
    host.stdout.write(`${JSON.stringify(reportAsJson(tallies, mode.game))}\n`);
  } else if (games.length > 0) host.stdout.write(reportAsText(tallies, mode.game, setup));
  if (host.stop.aborted) return undefined;
  if (code !== 0 && !hasSpoken) throw new Refusal(`the command of --via ${how}`);
  return code === 0 || code === 2 ? code : 1;
}
