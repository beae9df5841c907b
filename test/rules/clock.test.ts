import { expect, onTestFinished, test, vi } from 'vitest';
import { systemClock } from '../../source/kit/rules/clock.js';

test('an action that is already overdue sets no negative timer, of which Node would warn', () => {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  systemClock.after(-12.5, () => {})();
  expect(timers).toHaveBeenCalledWith(expect.any(Function), 0);
});
