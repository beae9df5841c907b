import type { BotApi } from '../../kit/game/bot-api.js';
import type { MatchView } from '../../kit/rules/match.js';
import { Refusal } from '../../kit/rules/refusal.js';
import type { Command } from '../../kit/rules/rules.js';
import { printable } from '../../kit/rules/text/printable.js';
import type { GameOutcome } from './game-outcome.js';
import { parseCommand } from './program-match.js';

// The bot protocol: one JSON object on a line. A bot answers each `state`, and nothing else.

const PROTOCOL = 1;
const MAX_QUOTE_LENGTH = 120;

export function startLine(mode: BotApi, { setup }: MatchView, seat: number): string {
  return JSON.stringify({ type: 'start', protocol: PROTOCOL, game: mode.game.id, seat, rules: mode.rules(setup) });
}

/** `late` is for live play: how many steps went by between the last state and its answer. */
export function stateLine(mode: BotApi, { store }: MatchView, seat: number, late?: number): string {
  const now = store.getState();
  return JSON.stringify({ type: 'state', step: now.steps, late, state: mode.state(now, seat) });
}

/** `steps` is for live play, where a bot does not see every one. */
export function endLine(outcome: GameOutcome, seed: string, steps?: number): string {
  return JSON.stringify({ type: 'end', outcome, seed, steps });
}

export function quoted(line: string): string {
  return printable(line.slice(0, 2 * MAX_QUOTE_LENGTH), MAX_QUOTE_LENGTH);
}

/** The command in a bot's answer. A `Refusal` says what is wrong with it, in words that follow the bot's name. */
export function parseAnswer(line: string, mode: BotApi, snapshot: unknown, seat: number): Command {
  try {
    return parseCommand(mode, JSON.parse(line), snapshot, seat);
  } catch (thrown) {
    if (thrown instanceof Refusal) throw new Refusal(`answered ${quoted(line)}, but ${thrown.message}`);
    if (!(thrown instanceof SyntaxError)) throw thrown;
    throw new Refusal(`answered ${quoted(line)}, which is not JSON; anything but answers belongs on stderr`);
  }
}
