import { PASS, type Rules, STRENGTHS, ticksPerSecond } from '../../../../kit/rules/rules.js';
import type { SitterRow } from './participants.js';

/** In a game of ticks, a shorter stay says nothing about a player. */
const MIN_STAY_SECONDS = 15;

/** Those who really played: a built-in bot, or anyone who made a move and, in a game of ticks, stayed a while. */
export function whoTookPart(game: Rules, log: Uint8Array, sitters: readonly SitterRow[]): SitterRow[] {
  const { seats, sharing } = game;
  const seatChanges = [sharing?.leave, ...(['player', ...STRENGTHS] as const).map((each) => sharing?.sit?.(each))];
  const bySeat = Array.from({ length: seats }, (_, seat) => log.filter((_command, at) => at % seats === seat));
  const commandsOf = ({ seat, since, left }: SitterRow) => {
    const own = bySeat[seat] ?? new Uint8Array();
    // Where seats never change hands, leaving ends the match, by whichever command.
    if (!sharing?.sit) return left ? own.subarray(0, -1) : own;
    const stay = own.subarray(since + 1);
    const end = stay.findIndex((command) => seatChanges.includes(command));
    return end < 0 ? stay : stay.subarray(0, end);
  };
  return sitters.filter((sitter) => {
    if (sitter.kind !== 'person' && sitter.kind !== 'program') return true;
    const commands = commandsOf(sitter);
    return commands.length >= MIN_STAY_SECONDS * ticksPerSecond(game) && commands.some((command) => command !== PASS);
  });
}

/** Whether a seat's place means anything: its sitter played, and so did someone who is not the same player. */
export function hadContest(sitter: SitterRow, tookPart: readonly SitterRow[]): boolean {
  return tookPart.includes(sitter) && tookPart.some(({ player }) => player !== sitter.player);
}
