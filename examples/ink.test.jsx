/** @jsxRuntime automatic */
import { Arcade } from 'arcade-tui/ink';
import { render } from 'ink-testing-library';
import { expect, test, vi } from 'vitest';

test('the dog goes to the middle', async () => {
  const { lastFrame, stdin, unmount } = render(<Arcade args={['cats', '--seed', 'a']} columns={80} rows={24} />);
  stdin.write('5');
  await vi.waitFor(() => expect(lastFrame()).toContain('Turn 2'), 5000);
  unmount();
});
