import { openScreen } from 'arcade-tui/testing';
import { expect, test } from 'vitest';

test('the dog goes to the middle', async () => {
  const screen = await openScreen(['cats', '--seed', 'a'], { columns: 80, rows: 24 });
  await screen.press('5');
  await screen.wait(500);
  expect(screen.text()).toMatch(/Turn +\d/i);
  expect(screen.text()).toMatchSnapshot();
  await screen.close();
});
