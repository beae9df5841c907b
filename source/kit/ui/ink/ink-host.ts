import chalk from 'chalk';
import { type DOMElement, Text } from 'ink';
import { createElement, type ReactNode } from 'react';
import { loadYoga } from 'yoga-layout/load';
// Ink exports neither its reconciler nor its nodes.
import { configure, createNode } from '../../../../node_modules/ink/build/dom.js';
import inkReconciler from '../../../../node_modules/ink/build/reconciler.js';
import { Grid } from '../../canvas/grid.js';
import type { Display } from '../../terminal/display.js';
import type { Size } from '../../terminal/port.js';
import { draw, layOut, type Placed } from './ink-layout.js';
import { measureText } from './ink-text.js';
import type { Mounted, Renderer } from './renderer.js';

interface Reconciler {
  createContainer(root: DOMElement, ...settings: unknown[]): object;
  updateContainerSync(tree: ReactNode, container: object): void;
  flushSyncFromReconciler(work: () => void): void;
}

/** There is one for the whole process, and so for all of a server's players. */
const reconciler: Reconciler = inkReconciler;
const CONCURRENT_ROOT = 1;

let loading: Promise<void> | undefined;

/** Compiles Ink's layout engine, once for the process. No tree can be mounted before that. */
export function loadInk(): Promise<void> {
  loading ??= loadYoga().then((yoga) => configure(yoga, measureText));
  return loading;
}

interface InkHost extends Mounted {
  /** Where everything is. */
  layout(): readonly Placed[];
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
  show(tree);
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

/** Ink lays the screens out, and the compositor of a terminal's display draws them. */
export async function compositing(display: Display): Promise<Renderer> {
  await loadInk();
  return {
    display,
    mount: (tree, { terminal }, fail) =>
      hostInk(
        tree,
        () => terminal.getState().size,
        (text) => display.setText(text),
        fail,
      ),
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
