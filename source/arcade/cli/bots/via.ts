import * as v from 'valibot';
import type { BotApi } from '../../../kit/game/bot-api.js';
import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { BotLink, type Child } from '../../bots/bot-link.js';
import { faultAt } from '../../bots/live-bot.js';
import { namesOf } from '../../bots/names.js';
import { quoted } from '../../bots/protocol.js';
import { readLines } from '../../bots/read-lines.js';
import type { GameResult } from '../../bots/series.js';
import { reportOf } from '../../bots/tournament/report.js';
import type { Host, Machine } from '../host.js';
import { shellWord } from '../shell-word.js';
import { BotConsole } from './bot-console.js';
import { printReport } from './print-report.js';
import type { BotFlags } from './run-bots.js';

/** A state among thousands of comets is long. */
const MAX_STATE_LENGTH = 2 ** 24;
const PASSED_ON = ['games', 'seed', 'daily', 'bots', 'steps', 'private', 'join'];

/**
 * The words for the server, quoted for it. The shell that starts ssh needs them quoted again. Only the server reads the
 * game's own flags, since they may name a puzzle or a level that it alone has.
 */
function remoteCommand({ game }: BotApi, flags: BotFlags, name: string, ownFlags: readonly string[]): string[] {
  const given = Object.entries(flags).filter(([flag]) => PASSED_ON.includes(flag) || ownFlags.includes(flag));
  const words = given.map(([flag, value]) => (value === true ? `--${flag}` : `--${flag}=${value}`));
  // The time-out is kept at this end, where the link's delay does not count against the bot.
  return ['bot', game.id, `--name=${name}`, '--timeout=0', ...words].map(shellWord);
}

const MESSAGE = v.variant('type', [
  v.object({ type: v.literal('state'), step: v.number() }),
  v.object({
    type: v.literal('end'),
    outcome: v.object({ won: v.boolean(), score: v.nullable(v.number()), place: v.optional(v.number()) }),
    seed: v.string(),
    steps: v.number(),
  }),
  // A newer server may send other types, which are the bot's business.
  v.object({ type: v.pipe(v.string(), v.notValues(['state', 'end'])) }),
]);
const LINE = v.pipe(v.string(), v.parseJson(), MESSAGE);

function parseMessage(line: string) {
  const parsed = v.safeParse(LINE, line);
  if (parsed.success) return parsed.output;
  throw new Refusal(`--via must lead to an arcade, but its command printed ${quoted(line)}`);
}

/** Passes each line of the server's to the bot, and each answer back, until the server has done or the bot fails. */
function relay(server: Child, link: BotLink, name: string, onResult: (result: GameResult) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    async function pass(line: string): Promise<void> {
      const message = parseMessage(line);
      if ('outcome' in message) onResult({ seed: message.seed, ...message.outcome, steps: message.steps });
      if (!('step' in message)) return link.tell(line);
      const answer = await link.ask(line).catch((fault) => Promise.reject(faultAt(message.step, name, fault)));
      server.stdin.write(`${answer}\n`);
    }
    const overlong = () => reject(new Refusal('--via must lead to an arcade, but its command printed an endless line'));
    readLines(server.stdout, { line: (line) => void pass(line).catch(reject), overlong }, MAX_STATE_LENGTH);
    void server.ended.then(() => resolve());
  });
}

/** Runs a bot here, in a seat on the server that `--via` reaches. Answers with the exit code. */
export async function runVia(mode: BotApi, flags: BotFlags, ownFlags: readonly string[], host: Host, machine: Machine) {
  const { via = '', run = [] } = flags;
  const [command = ''] = run;
  if (!via.trim()) throw new WrongUsage('name the way to the server, as in --via "ssh -p 2222 localhost"');
  if (run.length > 1) throw new WrongUsage('--via takes one --run; start each bot with a command of its own');
  const name = flags.name ?? namesOf(run)[0] ?? 'bot';
  const bot = await machine.startChild(command);
  const words = remoteCommand(mode, flags, name, ownFlags).map(machine.quote);
  const server = await machine.startChild([via, ...words].join(' '), { needsTerminal: true });
  const terminal = new BotConsole(host.stderr);
  bot.stderr.setEncoding('utf8').on('data', (text: string) => terminal.pass(text, bot.stderr));
  let isHeard = true;
  let hasSpoken = false;
  const tell = (line: string) => {
    hasSpoken = true;
    if (isHeard) terminal.say(printable(line));
  };
  readLines(server.stderr, { line: tell, overlong: (start) => tell(quoted(start)) });
  host.stop.addEventListener('abort', () => void server.stop());

  const games: GameResult[] = [];
  let fault: Refusal | undefined;
  try {
    await relay(server, new BotLink(bot, machine.clock, flags.timeout), name, (result) => {
      terminal.progress(games.push(result), flags.games);
    });
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    if (!host.stop.aborted) fault = thrown;
  } finally {
    // The server would only add that the bot has gone.
    isHeard = false;
    await Promise.all([server.stop(), terminal.seeOff(name, bot.stop())]);
    terminal.close();
  }

  const { code, how } = await server.ended;
  const played = games.map((result, round) => ({ seed: result.seed, table: [0], round, results: [result] }));
  if (games.length > 0 || (code === 0 && !fault))
    printReport(reportOf(mode.game, [name], played), { fault: fault?.message }, flags, host.stdout);
  if (fault) throw fault;
  if (host.stop.aborted) return undefined;
  if (code !== 0 && !hasSpoken) throw new Refusal(`the command of --via ${how}`);
  return code === 0 || code === 2 ? code : 1;
}
