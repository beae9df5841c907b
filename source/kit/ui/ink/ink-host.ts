import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { type DOMElement, Text } from 'ink';
import { type ContextType, createElement, type ReactNode } from 'react';
import { loadYoga } from 'yoga-layout/load';
// Ink exports neither its reconciler nor its nodes.
import StdinContext from '../../../../node_modules/ink/build/components/StdinContext.js';
import { configure, createNode } from '../../../../node_modules/ink/build/dom.js';
import inkReconciler from '../../../../node_modules/ink/build/reconciler.js';
import { Grid } from '../../canvas/grid.js';
import type { Size } from '../../terminal/port.js';
import { draw, layOut, type Placed } from './ink-layout.js';
import { measureText } from './ink-text.js';

interface Reconciler {
  createContainer(root: DOMElement, ...settings: unknown[]): object;
  updateContainerSync(tree: ReactNode, container: object): void;
  flushSyncFromReconciler(work: () => void): void;
}

/** There is one for the whole process, and so for all of a server's players. */
const reconciler: Reconciler = inkReconciler;
const CONCURRENT_ROOT = 1;

/** As much of a keyboard as ink-select-input uses. A write is read at once. */
function keyboard() {
  const presses = new EventEmitter();
  const stdin = { write: (press: string) => presses.emit('input', press) };
  return { stdin, setRawMode() {}, internal_eventEmitter: presses } as unknown as ContextType<typeof StdinContext>;
}

let loading: Promise<void> | undefined;

/** Compiles Ink's layout engine, once for the process. No tree can be mounted before that. */
export function loadInk(): Promise<void> {
  loading ??= loadYoga().then((yoga) => configure(yoga, measureText));
  return loading;
}

export interface InkHost {
  /** Renders whatever `work` changes before returning, so that the next key meets the screen that the last one left. */
  act(work: () => void): void;
  /** Where everything is. */
  layout(): readonly Placed[];
  unmount(): void;
}

/** Mounts a tree of Ink's components, and hands over each commit as one whole frame. Whatever it throws goes to `fail`. */
export function hostInk(
  tree: ReactNode,
  size: () => Size,
  onFrame: (frame: Grid) => void,
  fail: (error: unknown) => void,
): InkHost {
  // Chalk's level is global, so it is the same for every player; each compositor reduces the colours.
  chalk.level = 3;
  const root = createNode('ink-root');
  // React guards every step of a commit but this one. A throw from here would leave it for ever in mid-flush, where it
  // renders nothing more for anyone.
  root.onRender = () => {
    try {
      const screen = size();
      const grid = new Grid(screen.columns, screen.rows);
      for (const placed of layOut(root, screen)) draw(placed, grid);
      onFrame(grid);
    } catch (error) {
      fail(error);
    }
  };
  const ignore = () => {};
  const container = reconciler.createContainer(
    root,
    CONCURRENT_ROOT,
    null,
    false,
    null,
    '',
    fail,
    ignore,
    ignore,
    ignore,
  );
  const act = (work: () => void) => reconciler.flushSyncFromReconciler(work);
  const show = (shown: ReactNode) => act(() => reconciler.updateContainerSync(shown, container));
  show(createElement(StdinContext, { value: keyboard() }, tree));
  return {
    act,
    layout: () => layOut(root, size()),
    unmount() {
      root.onRender = undefined;
      show(null);
      // Yoga's nodes are not collected as garbage.
      root.yogaNode?.free();
      root.yogaNode = undefined;
    },
  };
}

/** Whether React and Yoga, which all players share, can still put a word on a screen. It is cheap enough to poll. */
export function rendererWorks(): boolean {
  let shown = '';
  const show = (frame: Grid | null) => {
    shown = frame?.lines().join('') ?? '';
  };
  try {
    hostInk(
      createElement(Text, null, 'ok'),
      () => ({ columns: 2, rows: 1 }),
      show,
      () => show(null),
    ).unmount();
    return shown === 'ok';
  } catch {
    return false;
  }
}
