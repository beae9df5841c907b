import { WrongUsage } from '../../kit/rules/refusal.js';
import { printable } from '../../kit/rules/text/printable.js';
import { bytesOf } from './keys.js';
import { checkedSize, checkedWait } from './limits.js';
import type { Screen } from './screen.js';

export type Step = (screen: Screen) => Promise<void>;

function numbersIn(word: string, shape: RegExp, example: string): [number, number] {
  const [whole, first, second] = shape.exec(word) ?? [];
  if (!whole) throw new WrongUsage(`"${printable(word, 40)}" should look like ${example}`);
  return [Number(first), Number(second)];
}

export const parseSize = (word: string) => checkedSize(...numbersIn(word, /^(\d+)[x×](\d+)$/i, '80x24'));

/** One word of `--keys`. A bad one is refused here, before anything has run. */
export function parseStep(word: string): Step {
  const [, verb, rest = word] = /^(wait|click|resize|hold|release):(.*)$/s.exec(word) ?? [];
  if (verb === 'wait') {
    const ms = checkedWait(numbersIn(word, /^wait:(\d+(?:\.\d+)?)$/, 'wait:500')[0]);
    return (screen) => screen.wait(ms);
  }
  if (verb === 'click') {
    const cell = numbersIn(word, /^click:(\d+),(\d+)$/, 'click:40,12');
    return (screen) => screen.click(...cell);
  }
  if (verb === 'resize') {
    const { columns, rows } = parseSize(rest);
    return (screen) => screen.resize(columns, rows);
  }
  bytesOf(rest, 'press', false);
  return (screen) => screen[verb === 'hold' || verb === 'release' ? verb : 'press'](rest);
}
