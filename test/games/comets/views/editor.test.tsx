import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { currentFolder } from '../../../../source/arcade/cli/local/folder.js';
import { LayoutFile } from '../../../../source/games/comets/layout-file.js';
import { Editor } from '../../../../source/games/comets/views/editor/editor.js';
import { EditorScreen } from '../../../../source/games/comets/views/editor/editor-screen.js';
import { Refusal } from '../../../../source/kit/rules/refusal.js';
import { clickOn } from '../../../support/pointing.js';
import { play, scratchFolder } from '../../../support/program.js';
import { renderScreen } from '../../../support/render-screen.js';

const OLD = '# mine\nSmall 250 350 0 0\n';
const MOVED = '# mine\nSmall 260 350 0 0\n';

async function edit({ text = OLD, size, folder = currentFolder } = {}) {
  const path = join(scratchFolder(), 'a.txt');
  if (text !== null) writeFileSync(path, text);
  const editor = new Editor(new LayoutFile(folder, path));
  const screen = await renderScreen([<EditorScreen key="editor" editor={editor} />], { size });
  const drag = (...cells) => {
    const mouse = (action, [column, row]) => screen.send({ type: 'mouse', button: 'left', action, column, row });
    for (const [at, cell] of cells.entries()) mouse(at === 0 ? 'press' : 'move', cell);
    mouse('release', cells.at(-1));
  };
  return { ...screen, editor, path, drag, file: (ending = '') => readFileSync(path + ending, 'utf8') };
}

test.each(['80x24', '40x16', '100x12'])('the editor at %s', async (size) => {
  const screen = await edit({ size, text: 'Large 90 80 1.5 1.6\nSmall 400 400 -1 0\nMedium 110 420 0 0\n' });
  expect(screen.picture()).toMatchSnapshot();
});

test('a keyboard without arrows makes a new file', async () => {
  const screen = await edit({ text: null });
  screen.press(...'+ds', 'space', ...'ddw+zx+zz#so');
  expect(screen.file()).toBe('# size x y vx vy\nLarge 60 60 0.4 -0.2\nSmall 160 60 0.4 -0.19\n');
  screen.press('b');
  expect(screen.seen.quit).toBe(true);
});

test('the mouse alone places, aims, moves and saves, and each drag is one step to undo', async () => {
  const screen = await edit({ text: null });
  const { drawing } = screen.editor;
  screen.drag([10, 5], [12, 5], [20, 5]);
  const [placed] = drawing.comets;
  expect(placed).toMatchObject({ vx: 2, vy: 0 });
  screen.drag([20, 5], [20, 8], [20, 10]);
  expect(drawing.comets).toEqual([{ ...placed, vy: 2 }]);
  screen.drag([10, 5], [11, 6], [14, 7]);
  expect(drawing.comets).toEqual([{ ...placed, vy: 2, x: placed.x + 50, y: placed.y + 50 }]);
  clickOn(screen, 'undo', 'undo');
  expect(drawing.comets).toEqual([placed]);
  clickOn(screen, 'undo', 'redo', 'redo', 'O save');
  expect(screen.file()).toContain(`Large ${placed.x} ${placed.y} 2 2\n`);
  screen.click(10, 5, 'right');
  expect(drawing.comets).toEqual([]);
});

test('a try-out is neither saved nor ranked', async () => {
  const screen = await edit();
  screen.press('p', 'space');
  screen.wait(4000);
  expect(screen.picture()).toContain('You win!');
  screen.press('enter', 'up');
  screen.wait(200);
  screen.press('escape');
  expect(screen.picture()).toContain('Edit a.txt');
  const { storage } = screen.venue;
  expect([(await storage.stats('local')).games, await storage.saves('local')]).toEqual([0, []]);
});

test('leaving asks first, and can be called off', async () => {
  const screen = await edit();
  screen.press('d', 'escape', 'd', 'escape', 'escape');
  expect([screen.seen.quit, screen.picture()]).toEqual([false, expect.stringContaining('Save before leaving?')]);
  screen.press('q');
  expect([screen.seen.quit, screen.file(), screen.editor.rescue()]).toEqual([true, OLD, null]);
});

test("someone else's change is overwritten only when asked", async () => {
  const screen = await edit();
  writeFileSync(screen.path, 'theirs');
  screen.press('d', 'o', 'enter', 'o');
  expect(screen.picture()).toContain('Changed by someone else');
  screen.press('c');
  expect([screen.file(), screen.file('.unsaved')]).toEqual(['theirs', MOVED]);
  screen.press('o', '!');
  expect(screen.file()).toBe(MOVED);
});

test('a failed save leaves the old file and the work, which is printed if it can go nowhere', async () => {
  const write = (path) => {
    throw new Refusal(`${path}: the disk is full`);
  };
  const screen = await edit({ folder: { ...currentFolder, write } });
  screen.press('d', 'escape', 'o');
  expect([screen.seen.quit, screen.file()]).toEqual([false, OLD]);
  expect(screen.picture()).toMatch(/Not saved.*the disk is full/s);
  expect(screen.editor.rescue()).toEqual({ isKept: false, report: expect.stringContaining('Small 260 350 0 0\n') });
});

test('Ctrl-C asks, even in a try-out, and a signal keeps the work beside the file', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.txt'), OLD);
  const program = play(['edit', 'a.txt'], { cwd });
  await program.sees('Edit a.txt');
  program.type('dp');
  await program.sees('Ready?');
  program.type('\x03');
  await program.sees('Save before leaving?');
  expect(existsSync(join(cwd, 'a.txt.unsaved'))).toBe(false);
  program.child.kill('SIGHUP');
  expect(await program.exited).toBe(129);
  expect(program.picture()).toContain('Your unsaved work is kept in a.txt.unsaved');
  expect(['a.txt', 'a.txt.unsaved'].map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual([OLD, MOVED]);
});
