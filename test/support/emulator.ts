import xterm from '@xterm/headless';

/** A terminal emulator, with what it shows as text. */
export function emulator(columns = 80, rows = 24) {
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const linesOf = (buffer, from, count) =>
    Array.from(
      { length: count },
      (_, row) => buffer.getLine(from + row)?.translateToString(true, 0, terminal.cols) ?? '',
    );
  return {
    terminal,
    write: (bytes) => new Promise((resolve) => terminal.write(bytes, resolve)),
    picture: () => linesOf(terminal.buffer.active, terminal.buffer.active.baseY, terminal.rows).join('\n'),
    scrollback: () => linesOf(terminal.buffer.normal, 0, terminal.buffer.normal.length).join('\n').trimEnd(),
    /** Everything that a program could leave changed. */
    modes: () => ({
      ...terminal.modes,
      screen: terminal.buffer.active.type,
      cursorHidden: terminal._core.coreService.isCursorHidden,
    }),
  };
}
