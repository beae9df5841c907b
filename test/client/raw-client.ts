import { expect } from 'vitest';
import { versionOf } from '../../source/arcade/protocol/version.js';
import { GAMES } from '../../source/games/catalogue.js';
import { openPage } from '../server/web/test-page.js';

/** A client that says whatever it is told to, after a proper hello. It needs an arcade with `web`. */
export async function rawClient(arcade, login) {
  const page = await openPage(arcade, login);
  const heard = (type) => page.lines.map((line) => JSON.parse(line)).filter((message) => message.type === type);
  const hears = async (type, isIt = () => true) => {
    await expect.poll(() => heard(type).some(isIt), { interval: 2 }).toBe(true);
    return heard(type).find(isIt);
  };
  let serials = 0;
  async function ask(question) {
    const serial = ++serials;
    page.say({ ...question, serial });
    return (await hears('answer', (answer) => answer.serial === serial)).value;
  }
  page.say({ type: 'hello', version: versionOf(GAMES) });
  return {
    ...page,
    ...(await hears('welcome')),
    heard,
    hears,
    ask,
    call: (call, ...args) => ask({ type: 'call', call, args }),
  };
}

/** The messages that upload a whole game as a new one, and show it in the lobby. */
export function uploadOf({ game, rules, seed, setup, log }, id = 'id') {
  return [
    { type: 'tape', tape: 'live', game, rules, seed, setup },
    { type: 'begin', id, isNew: true },
    { type: 'log', tape: 'live', log: Buffer.from(log).toString('base64') },
    { type: 'sit', aids: [], score: null },
  ];
}

export const keepOf = (call, { steps }, id = 'id') => ({
  type: 'keep',
  call,
  id,
  tape: 'live',
  steps,
  aids: [],
});
