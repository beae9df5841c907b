import { expect, test } from 'vitest';
import { playScript } from '../../../../source/arcade/cli/games/script.js';
import { script as flag } from '../../../../source/games/comets/commands/script.js';
import { FIRE, HYPERSPACE, LEFT, RIGHT, SHIELD, THRUST } from '../../../../source/games/comets/engine/command.js';
import { parseScript } from '../../../../source/games/comets/engine/script.js';
import { COMETS_MODES } from '../../../../source/games/comets/published/modes.js';
import { Match } from '../../../../source/kit/rules/match.js';
import { WrongUsage } from '../../../../source/kit/rules/refusal.js';
import { Seating } from '../../../../source/kit/rules/seating.js';

test.each([
  ['UL*2 F*1 -*2', 'classic', [THRUST | LEFT, THRUST | LEFT, FIRE, 0, 0]],
  [' r\n\tf*2 ', 'classic', [RIGHT, FIRE, FIRE]],
  ['S*1 HF*1', 'arcade', [SHIELD, HYPERSPACE | FIRE]],
])('%j is read for %s', (text, mode, commands) => {
  expect([...parseScript(text, mode)]).toEqual(commands);
});

test('the longest script is accepted', () => {
  const [first] = parseScript('F*10000000', 'classic');
  expect(first).toBe(FIRE);
});

test.each([
  [' ', 'the script is empty'],
  ['F*1 X*2', '"X*2" has the unknown key "X"; use L, R, U, F, or - alone for none'],
  ['S*1', 'unknown key "S"'],
  ['-F*1', 'unknown key "-"'],
  ['*3', 'should be keys, then * and a count'],
  ['F*1*2', 'should be keys, then * and a count'],
  ['F*', 'needs a whole number of frames'],
  ['F*0', 'needs a whole number of frames'],
  ['F*-1', 'needs a whole number of frames'],
  ['F*1.5', 'needs a whole number of frames'],
  ['\x1b*1', '"?*1" has the unknown key "?"'],
  ['F*10000000 L', 'longer than the limit of 10,000,000 frames'],
])('%j is refused before any frame', (text, message) => {
  expect(() => parseScript(text, 'classic')).toThrow(WrongUsage);
  expect(() => parseScript(text, 'classic')).toThrow(message);
});

function linesOf(name, setup, script) {
  const mode = COMETS_MODES[name];
  return [
    ...playScript(mode, new Seating(new Match(mode.game, '1', setup)), flag.parse(script, name), {
      fields: flag.fields(name),
    }),
  ];
}

test('a frame of Classic is one line of JSON', () => {
  const setup = { source: 'a', comets: [{ size: 'Small', x: 250, y: 400, vx: 0, vy: 0.5 }] };
  expect(linesOf('classic', setup, 'F')[0]).toBe(
    '{"frame":1,"outcome":null,"ship":{"x":250,"y":250,"vx":0,"vy":0,"angle":0},' +
      '"shots":[{"x":250,"y":253,"vx":0,"vy":3,"age":1}],"comets":[{"size":"Small","x":250,"y":400.5,"vx":0,"vy":0.5}]}',
  );
});

test('Arcade adds its own fields, and the lines end with the game', () => {
  const lines = linesOf('arcade', {}, 'H - '.repeat(5000));
  expect(lines[0]).toBe(
    '{"frame":1,"outcome":null,"ship":null,"shots":[],"comets":[],"score":0,"lives":3,"wave":1,"multiplier":1,' +
      '"shield":1,"power":null,"saucers":[],"saucerShots":[],"pickups":[]}',
  );
  expect(JSON.parse(lines.at(-1))).toMatchObject({ frame: lines.length, outcome: 'lost', lives: 0 });
});
