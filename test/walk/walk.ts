import { GLYPH_SETS } from '../../source/kit/canvas/glyphs.js';
import { Random } from '../../source/kit/rules/random.js';
import { built, commandLines, openBuilt } from './built.js';
import { faultIn } from './checks.js';
import { Explorer } from './explorer.js';
import { anySize, NAMES, oneOf } from './moves.js';
import { nameOf, sightOf } from './sight.js';

const MOVES_IN_A_VISIT = 70;

/**
 * Opens the program and does what `next` says, a list of words of `--keys` at a time, looking after each word. Answers
 * with the first fault, or with how far it got.
 */
export async function visit(setting, next, open = openBuilt) {
  const [keys, leavings] = [[], []];
  let [sight, fault] = [];
  const crash = (error) => ({ kind: 'a crash', detail: error?.stack ?? String(error) });
  try {
    const { screen, terminal } = await open(setting, (close) => leavings.unshift(close));
    const look = () => {
      if (!screen.running) return false;
      sight = sightOf(terminal);
      fault = faultIn(sight);
      return !fault;
    };
    for (let words = []; look() && (words.length > 0 || words.push(...next(sight)) > 0); ) {
      keys.push(words.shift());
      await built.parseStep(keys.at(-1))(screen);
    }
  } catch (error) {
    fault = crash(error);
  }
  for (const close of leavings) {
    try {
      await close();
    } catch (error) {
      fault ??= crash(error);
    }
  }
  return { setting, keys, fault, screen: sight && nameOf(sight), picture: sight?.picture };
}

/** Makes so many moves through the built program, over many visits. The same seed makes the same moves. */
export async function walk({ seed, moves, open = openBuilt, onFinding = () => {} }) {
  const random = new Random(seed, 'walk');
  const [explorer, findings] = [new Explorer(random), new Map()];
  const ways = { home: await commandLines('home'), server: await commandLines('server') };
  let made = 0;

  for (let count = 0; made < moves; count++) {
    const where = count % 2 === 0 ? 'home' : 'server';
    const argv = count % 4 < 2 ? [] : explorer.commandLine(where, ways[where]);
    const [columns, rows] = anySize(random).split('x').map(Number);
    const [keyboard, name] = [oneOf(random, ['kitty', 'presses']), oneOf(random, [...NAMES, undefined])];
    const setting = { where, argv, columns, rows, keyboard, glyphs: GLYPH_SETS[count % GLYPH_SETS.length], name };
    const until = Math.min(moves, ++made + MOVES_IN_A_VISIT);
    const result = await visit(setting, (sight) => (made++ < until ? explorer.move(sight) : []), open);
    const same = `${result.fault?.kind} ${result.screen}`;
    if (result.fault && !findings.has(same)) onFinding(findings.set(same, { ...result, seed }).get(same));
  }
  return { commands: ways.home, screens: explorer.screens(), findings: [...findings.values()] };
}

/** A finding in words, with the command that brings it about again. */
export function report({ seed, setting, keys, fault, screen, picture = '' }) {
  const again = JSON.stringify({ setting, keys: keys.join(' ') }).replaceAll("'", "'\\''");
  const heading = `${fault.kind} on "${screen}"${seed === undefined ? '' : `, with seed ${seed}`}: ${fault.detail}`;
  return `${heading}\n${picture.replace(/^/gm, '┊')}\nnpm run walk -- --again '${again}'\n`;
}
