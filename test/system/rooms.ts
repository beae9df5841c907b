import { expect } from 'vitest';
import { KEYS } from '../server/test-arcade.js';

/** The code in the invitation that a player is shown. */
export async function codeOf(player) {
  await player.sees(/join \w{6}/);
  return /join (\w{6})/.exec(player.picture())[1];
}

/** Has a pilot thrust until the onlooker has seen that name fly through several cells of the field. */
export async function seesFly(onlooker, name, pilot) {
  const places = new Set();
  const look = () => {
    pilot.type(KEYS.up);
    // Below the scoreboard and above the news, which have the name too.
    const field = onlooker.picture().split('\n').slice(2, -4);
    const row = field.findIndex((line) => line.includes(name));
    if (row >= 0) places.add(`${row} ${field[row].indexOf(name)}`);
    return places.size;
  };
  await expect.poll(look).toBeGreaterThan(4);
}
