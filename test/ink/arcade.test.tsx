import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Box, Text } from 'ink';
import { render } from 'ink-testing-library';
import { StrictMode } from 'react';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Arcade } from '../../dist/ink.js';
import { scratchFolder } from '../support/program.js';
import { holdTimeAndChance, plain, until } from './both-ways.js';

const CATS = ['cats', '--seed', 'a'];

// React says here whatever it dislikes.
beforeEach(() => void vi.spyOn(console, 'error'));
afterEach(() => expect(console.error).not.toHaveBeenCalled());

function show(tree) {
  const app = render(tree);
  onTestFinished(app.unmount);
  return { ...app, frame: () => plain(app.lastFrame()) };
}

test('keys typed at once, before the app has loaded, each meet the screen that the last one left', async () => {
  const { frame, stdin } = show(<Arcade args={[...CATS, '--mode', 'clowder']} columns={80} rows={24} />);
  stdin.write('5b?');
  await expect.poll(frame).toContain('How to play');
  stdin.write('b');
  await expect.poll(frame).toContain('Continue');
});

test('it takes the size that it is given, among other things, and follows a change', async () => {
  const framed = (rows) => (
    <Box borderStyle="single" flexDirection="column" width={62}>
      <Text>Mine</Text>
      <Arcade args={CATS} columns={60} rows={rows} />
    </Box>
  );
  const { frame, rerender, stdin } = show(framed(20));
  stdin.write('5');
  await expect.poll(frame).toContain('Turn 2');
  expect(frame()).toMatch(/^┌─{60}┐\n│Mine +│\n(│.{60}│\n){20}└─{60}┘$/);
  rerender(framed(24));
  await expect.poll(frame).toMatch(/Mine +│\n(│.{60}│\n){24}└/);
  await expect.poll(frame).toContain('Turn 2');
});

test("given no size, it follows the terminal's", async () => {
  const { frame, stdout, unmount } = show(<Arcade args={CATS} />);
  const size = () => [
    Math.max(
      ...frame()
        .split('\n')
        .map((line) => line.length),
    ) <= 60,
    frame().split('\n').length,
  ];
  await expect.poll(size).toEqual([false, 24]);
  Object.defineProperties(stdout, { columns: { value: 60 }, rows: { value: 21 } }).emit('resize');
  await expect.poll(size).toEqual([true, 20]);
  unmount();
  expect(stdout.listenerCount('resize')).toBe(0);
});

test('two at once keep their own games, and only the active one hears keys', async () => {
  const both = (active) => (
    <Box flexDirection="column">
      <Arcade args={CATS} columns={80} rows={24} isActive={active === 0} />
      <Arcade args={CATS} columns={80} rows={24} isActive={active === 1} />
    </Box>
  );
  const { frame, stdin, rerender } = show(both(0));
  const turns = () => frame().match(/Turn \d/g);
  stdin.write('51');
  await expect.poll(turns).toEqual(['Turn 3', 'Turn 1']);
  rerender(both(1));
  stdin.write('9');
  await expect.poll(turns).toEqual(['Turn 3', 'Turn 2']);
});

test('it hears the player leave, once, in strict mode too', async () => {
  const onExit = vi.fn();
  const { frame, stdin } = show(
    <StrictMode>
      <Arcade onExit={onExit} />
    </StrictMode>,
  );
  await expect.poll(frame).toContain('Settings');
  stdin.write('b');
  await expect.poll(() => onExit.mock.calls).toEqual([[undefined]]);
  expect(frame()).toBe('');
});

test('a game is kept only in the folder that --data names', async () => {
  const folder = scratchFolder();
  vi.stubEnv('XDG_DATA_HOME', folder);
  onTestFinished(() => vi.unstubAllEnvs());
  for (const data of [[], ['--data', join(folder, 'mine')]]) {
    const onExit = vi.fn();
    show(<Arcade args={[...data, ...CATS, '--mode', 'clowder']} onExit={onExit} />).stdin.write('5bb');
    await expect.poll(() => onExit.mock.calls).toEqual([[undefined]]);
  }
  expect(existsSync(join(folder, 'arcade-tui'))).toBe(false);
  await expect.poll(show(<Arcade args={['--data', join(folder, 'mine')]} />).frame).toContain('Continue');
});

test.each([
  ['a game in flight', ['comets', '--mode', 'arcade'], ' ', /SCORE|WAVE/],
  ['the menu', [], '', /Settings/],
])('unmounting %s leaves no timer, thread or listener', async (_, args, keys, sign) => {
  const threads = () => process.report.getReport().workers.length;
  await until(() => threads() === 0);
  holdTimeAndChance();
  const { frame, stdin, unmount } = show(<Arcade args={args} />);
  stdin.write(keys);
  await until(() => sign.test(frame()) && threads() === 1);
  await vi.advanceTimersByTimeAsync(200);
  expect([vi.getTimerCount() > 0, threads()]).toEqual([true, 1]);
  unmount();
  await until(() => vi.getTimerCount() === 0 && threads() === 0);
  expect([vi.getTimerCount(), threads(), stdin.listenerCount('data')]).toEqual([0, 0, 0]);
});

test.each([
  [{ args: ['cats', '--nope'] }, "unknown option '--nope'"],
  [{ args: ['cats', '--cats', '1'] }, 'from 2 to 99'],
  [{ args: 'cats' }, 'a command is an array of strings'],
  [{ args: ['odds', '1', '5'] }, 'has no screen'],
  ...['serve', 'connect', 'snapshot'].map((command) => [{ args: [command] }, 'unknown command']),
  [{ columns: 0 }, 'columns must be a whole number'],
])('%j shows what is wrong, and tells onExit', async (props, words) => {
  const onExit = vi.fn();
  const { frame } = show(<Arcade {...props} onExit={onExit} />);
  await expect.poll(() => frame().replace(/\s+/g, ' ')).toContain(words);
  expect(onExit.mock.calls).toEqual([[expect.objectContaining({ message: expect.stringContaining(words) })]]);
});
