import { WrongUsage } from '../../../kit/rules/refusal.js';
import type { Command } from '../../../kit/rules/rules.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { type CometsMode, FIRE, HYPERSPACE, KEYS_OF, LEFT, PICK, PICKS, RIGHT, SHIELD, THRUST } from './command.js';

const MAX_SCRIPT_FRAMES = 10_000_000;

const [A, B, C] = PICKS;
const LETTERS = Object.entries({ L: LEFT, R: RIGHT, U: THRUST, F: FIRE, S: SHIELD, H: HYPERSPACE, A, B, C });

interface Hold {
  readonly keys: Command;
  readonly frames: number;
}

export interface Script extends Iterable<Command> {
  readonly frames: number;
}

/** A command for each frame of a script such as "UL*20 F*1 -*30". It is checked at once, and expanded as it is read. */
export function parseScript(text: string, mode: CometsMode): Script {
  const holds = (text.match(/\S+/g) ?? []).map((word) => parseHold(word, mode));
  if (holds.length === 0) throw new WrongUsage('the script is empty; try "UL*20 F*1 -*30"');
  const total = holds.reduce((sum, { frames }) => sum + frames, 0);
  if (total > MAX_SCRIPT_FRAMES) {
    throw new WrongUsage('the script is longer than the limit of 10,000,000 frames');
  }
  return {
    frames: total,
    *[Symbol.iterator]() {
      for (const { keys, frames } of holds) for (let frame = 0; frame < frames; frame++) yield keys;
    },
  };
}

function parseHold(word: string, mode: CometsMode): Hold {
  const refuse = (cause: string) => new WrongUsage(`in the script, "${printable(word, 24)}" ${cause}`);
  const [letters = '', count = '1', ...extra] = word.split('*');
  if (letters === '' || extra.length > 0) throw refuse('should be keys, then * and a count, as in UL*20');
  if (!/^\d+$/.test(count) || Number(count) === 0) throw refuse('needs a whole number of frames, 1 or more, after *');

  return { keys: parseKeys(letters, mode, refuse), frames: Number(count) };
}

export function lettersOf(mode: CometsMode): ReadonlyMap<string, Command> {
  return new Map(LETTERS.filter(([, key]) => key & KEYS_OF[mode]));
}

/** The command for letters such as "UL". */
export function parseKeys(letters: string, mode: CometsMode, refuse: (cause: string) => Error): Command {
  let keys = 0;
  for (const letter of letters === '-' ? '' : letters.toUpperCase()) {
    const key = LETTERS.find(([name]) => name === letter)?.[1] ?? 0;
    if (!(key & KEYS_OF[mode])) {
      const known = [...lettersOf(mode).keys()].join(', ');
      throw refuse(`has the unknown key "${printable(letter)}"; use ${known}, or - alone for none`);
    }
    if (key & PICK && keys & PICK) throw refuse('picks two upgrades at once; use one of A, B and C');
    keys |= key;
  }
  return keys;
}
