import { emulator } from './emulator.js';

/** A port with an emulator at its far end. The emulator's answers come back unless it is `mute`. */
export function fakePort(columns = 80, rows = 24, { mute = false } = {}) {
  const screen = emulator(columns, rows);
  const port = {
    ...screen,
    size: { columns, rows },
    busy: false,
    listener: null,
    writes: [],
    write(output) {
      const text = String(output);
      port.writes.push(text);
      screen.terminal.write(text);
    },
    open(listener) {
      port.listener = listener;
      return () => {
        port.listener = null;
      };
    },
    type: (text) => port.listener.data(Buffer.from(text)),
    /** Waits until the emulator has drawn all that was sent. */
    drawn: () => new Promise(setImmediate).then(() => screen.write('')),
    resize(toColumns, toRows) {
      screen.terminal.resize(toColumns, toRows);
      port.size = { columns: toColumns, rows: toRows };
      port.listener.resize();
    },
  };
  screen.terminal.onData((answer) => !mute && port.listener && port.type(answer));
  return port;
}
