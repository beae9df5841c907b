import { Refusal } from '../../kit/rules/refusal.js';
import { checkCell, checkedSize, checkedWait } from './limits.js';
import type { Screen } from './screen.js';
import type { Stage } from './stage.js';
import type { VirtualTerminal } from './virtual-terminal.js';

/** Starts a program on a terminal, and gives the handle to it once it has drawn, or ended, and has come to rest. */
export async function drive(
  stage: Stage,
  terminal: VirtualTerminal,
  run: (stop: AbortSignal) => Promise<unknown>,
): Promise<Screen> {
  const stopping = new AbortController();
  const failures: unknown[] = [];
  let running = true;
  const ended = run(stopping.signal)
    .catch((error: unknown) => failures.push(error))
    .finally(() => {
      running = false;
    });

  async function settle(ms = 0): Promise<void> {
    await stage.pass(ms);
    if (failures.length > 0) throw failures.pop();
  }

  async function act(action: () => void): Promise<void> {
    if (!running) throw new Refusal('the app has already quit');
    action();
    await settle();
  }

  await Promise.race([terminal.shown, ended]);
  await settle();
  return {
    get running() {
      return running;
    },
    text: () => terminal.text(),
    ansi: () => terminal.text({ coloured: true }),
    async press(...keys) {
      for (const key of keys) await act(() => terminal.press(key));
    },
    hold: (key) => act(() => terminal.hold(key)),
    release: (key) => act(() => terminal.release(key)),
    click: (column, row) =>
      act(() => {
        checkCell(column, row, terminal.size);
        terminal.click(column, row);
      }),
    resize: (columns, rows) => act(() => terminal.resize(checkedSize(columns, rows))),
    wait: async (ms) => settle(checkedWait(ms)),
    async close() {
      stopping.abort();
      await ended;
      await settle();
    },
  };
}
