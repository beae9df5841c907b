import type { Command, Outcome } from '../../../core/game.js';
import { printable } from '../../../core/printable.js';
import { WrongUsage } from '../../../core/refusal.js';
import { type CometsMode, FIRE, HYPERSPACE, KEYS_OF, LEFT, RIGHT, SHIELD, THRUST } from './command.js';
import type { CometsSnapshot } from './snapshot.js';

export const MAX_SCRIPT_FRAMES = 10_000_000;

const LETTERS = Object.entries({ L: LEFT, R: RIGHT, U: THRUST, F: FIRE, S: SHIELD, H: HYPERSPACE });

interface Hold {
  readonly keys: Command;
  readonly frames: number;
}

/** A command for each frame of a script such as "UL*20 F*1 -*30". It is checked at once, and expanded as it is read. */
export function parseScript(text: string, mode: CometsMode): Iterable<Command> {
  const holds = (text.match(/\S+/g) ?? []).map((word) => parseHold(word, mode));
  if (holds.length === 0) throw new WrongUsage('the script is empty; try "UL*20 F*1 -*30"');
  if (holds.reduce((sum, { frames }) => sum + frames, 0) > MAX_SCRIPT_FRAMES) {
    throw new WrongUsage('the script is longer than the limit of 10,000,000 frames');
  }
  return {
    *[Symbol.iterator]() {
      for (const { keys, frames } of holds) for (let frame = 0; frame < frames; frame++) yield keys;
    },
  };
}

/** The state after a frame as one line of JSON, without a line end. */
export function scriptLine(snapshot: CometsSnapshot, steps: number, outcome: Outcome | null): string {
  const { ship, shots, comets, arcade } = snapshot;
  return JSON.stringify({
    frame: steps,
    outcome: outcome && (outcome.won ? 'won' : 'lost'),
    ship: ship && { x: ship.x, y: ship.y, vx: ship.vx, vy: ship.vy, angle: ship.angle },
    shots: shots.map(({ x, y, vx, vy, age }) => ({ x, y, vx, vy, age })),
    comets: comets.map(({ size, x, y, vx, vy }) => ({ size, x, y, vx, vy })),
    ...(arcade && {
      score: arcade.score,
      lives: arcade.lives,
      wave: arcade.wave,
      multiplier: arcade.multiplier,
      shield: arcade.shieldCharge,
      power: arcade.power?.kind ?? null,
      saucers: arcade.saucers.map(({ kind, x, y, vx, vy }) => ({ kind, x, y, vx, vy })),
      saucerShots: arcade.saucerShots.map(({ x, y, vx, vy, age }) => ({ x, y, vx, vy, age })),
      pickups: arcade.pickups.map(({ kind, x, y, vx, vy }) => ({ kind, x, y, vx, vy })),
    }),
  });
}

function parseHold(word: string, mode: CometsMode): Hold {
  const refuse = (cause: string) => new WrongUsage(`in the script, "${printable(word, 24)}" ${cause}`);
  const [letters = '', count = '1', ...extra] = word.split('*');
  if (letters === '' || extra.length > 0) throw refuse('should be keys, then * and a count, as in UL*20');
  if (!/^\d+$/.test(count) || Number(count) === 0) throw refuse('needs a whole number of frames, 1 or more, after *');

  const known = new Map(LETTERS.filter(([, key]) => key & KEYS_OF[mode]));
  let keys = 0;
  for (const letter of letters === '-' ? '' : letters.toUpperCase()) {
    const key = known.get(letter);
    if (!key) {
      throw refuse(
        `has the unknown key "${printable(letter)}"; use ${[...known.keys()].join(', ')}, or - alone for none`,
      );
    }
    keys |= key;
  }
  return { keys, frames: Number(count) };
}
