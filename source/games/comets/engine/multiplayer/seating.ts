import { type Command, type PlayerKind, STRENGTHS } from '../../../../kit/rules/rules.js';

// Coming and going use the two bits of a command that no key has. With SIT, the low bits say who sits.
const SIT = 64;
export const LEAVE = 128;

const SITTERS: readonly PlayerKind[] = ['player', ...STRENGTHS];

export function sit(sitter: PlayerKind): Command {
  return SIT + SITTERS.indexOf(sitter);
}

/** Whom a command seats, if anyone. */
export function sitterOf(command: Command): PlayerKind | undefined {
  return command >= SIT ? SITTERS[command - SIT] : undefined;
}
