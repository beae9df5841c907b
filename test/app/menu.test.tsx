import { expect, test } from 'vitest';
import { menu } from '../../source/cli/screens.js';
import { renderScreen } from '../support/render-screen.js';

test('a digit starts its game, and Esc comes back', async () => {
  const screen = await renderScreen(menu());
  screen.press('2');
  expect(screen.picture()).toContain('COMETS LEFT');
  screen.press('escape');
  expect(screen.picture()).toContain('❯ 2 Classic');
});

test('Down and Enter together choose the second item', async () => {
  const screen = await renderScreen(menu());
  screen.press('down', 'enter');
  expect(screen.picture()).toContain('COMETS LEFT');
});
