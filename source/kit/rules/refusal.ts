/** Bad input, as opposed to a bug. The message names the cause and is fit to show a player as it stands. */
export class Refusal extends Error {
  override name = 'Refusal';
}

/** A refusal of how the program was called, such as a number out of range. */
export class WrongUsage extends Refusal {
  override name = 'WrongUsage';
}

/** The words of anything thrown, without its stack. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Anything thrown, for a log: with its stack, if it has one. */
export function traceOf(thrown: unknown): string {
  return (thrown instanceof Error && thrown.stack) || messageOf(thrown);
}
