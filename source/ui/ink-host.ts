import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { render } from 'ink';
import type { ReactNode } from 'react';
// Ink does not export its reconciler, and its own `rerender` draws a whole frame even when nothing has changed.
import reconciler from '../../node_modules/ink/build/reconciler.js';
import type { Size } from '../terminal/port.js';

const flushing: { flushSyncFromReconciler(work: () => void): void } = reconciler;

/** As much of a TTY's input as Ink uses. A write is read at once. */
class Keyboard extends EventEmitter {
  readonly isTTY = true;
  private press: string | null = null;

  write(press: string): void {
    this.press = press;
    this.emit('readable');
  }

  read(): string | null {
    const { press } = this;
    this.press = null;
    return press;
  }

  setRawMode(): void {}
  setEncoding(): void {}
  ref(): void {}
  unref(): void {}
}

export interface InkHost {
  /** Renders whatever `work` changes before returning, so that the next key meets the screen that the last one left. */
  act(work: () => void): void;
  unmount(): void;
}

/** Runs Ink against stand-ins for the terminal. In debug mode it hands over each commit as one whole frame. */
export function hostInk(tree: ReactNode, size: () => Size, onFrame: (frame: string) => void): InkHost {
  // Chalk's level is global, so it is the same for every player; each compositor reduces the colours.
  chalk.level = 3;
  const stdout = {
    get columns() {
      return size().columns;
    },
    write: onFrame,
    on() {},
    off() {},
  } as unknown as NodeJS.WriteStream;
  const ink = render(tree, {
    stdout,
    stderr: stdout,
    stdin: new Keyboard() as unknown as NodeJS.ReadStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });
  return { act: (work) => flushing.flushSyncFromReconciler(work), unmount: () => ink.unmount() };
}
