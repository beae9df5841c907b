import type { DOMElement } from 'ink';
import { Direction, Display, Edge } from 'yoga-layout/load';
import colorize from '../../../../node_modules/ink/build/colorize.js';
import type Output from '../../../../node_modules/ink/build/output.js';
import renderBorder from '../../../../node_modules/ink/build/render-border.js';
import { BACKGROUND, BLANK, type Cell, type Style } from '../../canvas/cell.js';
import type { Grid } from '../../canvas/grid.js';
import { styleOf } from '../../canvas/look.js';
import { parseLine, putLine } from '../../terminal/ink-frame.js';
import type { Size } from '../../terminal/port.js';
import { linesOf } from './ink-text.js';

/** In cells of the screen. The right and the bottom are just outside. */
interface Edges {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A box or a text, where Yoga has put it. */
export interface Placed {
  readonly node: DOMElement;
  readonly outside: Edges;
  /** Within its border. */
  readonly inside: Edges;
  /** What the boxes around it let be seen. */
  readonly clip: Edges;
  readonly background: Style;
  readonly lines: readonly (readonly Cell[])[];
  readonly children: readonly Placed[];
}

function within(clip: Edges, box: Edges, { overflowX, overflowY }: DOMElement['style']): Edges {
  const [across, down] = [overflowX === 'hidden' ? box : clip, overflowY === 'hidden' ? box : clip];
  return {
    left: Math.max(clip.left, across.left),
    top: Math.max(clip.top, down.top),
    right: Math.min(clip.right, across.right),
    bottom: Math.min(clip.bottom, down.bottom),
  };
}

function place(node: DOMElement, parent: Edges, clip: Edges, inherited: Style): Placed[] {
  const { yogaNode: yoga, style } = node;
  if (!yoga || yoga.getDisplay() === Display.None) return [];
  const [left, top] = [parent.left + yoga.getComputedLeft(), parent.top + yoga.getComputedTop()];
  const outside = { left, top, right: left + yoga.getComputedWidth(), bottom: top + yoga.getComputedHeight() };
  const inside = style.borderStyle
    ? {
        left: left + yoga.getComputedBorder(Edge.Left),
        top: top + yoga.getComputedBorder(Edge.Top),
        right: outside.right - yoga.getComputedBorder(Edge.Right),
        bottom: outside.bottom - yoga.getComputedBorder(Edge.Bottom),
      }
    : outside;
  const [own = 0] = style.backgroundColor ? parseLine(colorize(' ', style.backgroundColor, 'background')) : [];
  const background = own & BACKGROUND || inherited;
  const isText = node.nodeName === 'ink-text';
  const lines = isText ? linesOf(node, outside.right - left, background) : [];
  const inner = within(clip, inside, style);
  const children = (isText ? [] : node.childNodes).flatMap((child) =>
    child.nodeName === '#text' ? [] : place(child, outside, inner, background),
  );
  return [{ node, outside, inside, clip, background, lines, children }];
}

/** Lays a tree out on a screen. All text is on paper at least, so that no picture shows between its words. */
export function layOut(root: DOMElement, { columns, rows }: Size): Placed[] {
  root.yogaNode?.setWidth(columns);
  root.yogaNode?.calculateLayout(undefined, undefined, Direction.LTR);
  const screen = { left: 0, top: 0, right: columns, bottom: rows };
  return place(root, screen, screen, styleOf({ on: 'paper' }));
}

/** Draws into one grid of numbers, where Ink's own output makes an object for every cell of the screen. */
export function draw({ node, outside, inside, clip, background, lines, children }: Placed, grid: Grid): void {
  const put = (line: readonly Cell[], column: number, row: number) => {
    if (row >= clip.top && row < clip.bottom) putLine(line, grid, column, row, clip.left, clip.right);
  };
  if (node.style.backgroundColor) {
    const blanks = Array<Cell>(Math.max(0, inside.right - inside.left)).fill(BLANK | background);
    for (let row = inside.top; row < inside.bottom; row++) put(blanks, inside.left, row);
  }
  const write = (column: number, row: number, text: string) => {
    for (const [index, line] of text.split('\n').entries()) put(parseLine(line), column, row + index);
  };
  renderBorder(outside.left, outside.top, node, { write } as unknown as Output);
  for (const [index, line] of lines.entries()) put(line, outside.left, outside.top + index);
  for (const child of children) draw(child, grid);
}
