import { expect, test } from 'vitest';
import { environmentOf } from '../../source/arcade/cli/local/environment.js';
import { shellWord, windowsWord } from '../../source/arcade/cli/shell-word.js';
import { detectColourDepth } from '../../source/kit/terminal/detect.js';

test.each([
  ['win32', 24, {}, 'true'],
  ['win32', 4, {}, '16'],
  ['win32', 24, { NO_COLOR: '1' }, 'none'],
  ['linux', 24, {}, '16'],
])(
  'on %s, where Node finds %i bits of colour and the environment is %j, the depth is %s',
  (platform, bits, env, depth) => {
    const stdout = { isTTY: true, getColorDepth: () => bits };
    expect(detectColourDepth(environmentOf({ platform, env, stdout }))).toBe(depth);
  },
);

test.each([
  ['--name=bot', '--name=bot'],
  ['--name=my bot', `^"'--name=my bot'^"`],
  ['--name=R&D 100%', `^"'--name=R^&D 100^%'^"`],
  ['--name="Al"', `^"'--name=\\^"Al\\^"'^"`],
])('--via gives cmd.exe %s as %s', (word, spelt) => expect(windowsWord(shellWord(word))).toBe(spelt));
