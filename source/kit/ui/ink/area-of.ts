import type { DOMElement } from 'ink';
import type { Area } from '../../canvas/surface.js';

/** Where Ink has put a box's first cell, which may be off the screen. */
export function offsetOf(element: DOMElement | null): Pick<Area, 'column' | 'row'> {
  let [column, row] = [0, 0];
  for (let node = element ?? undefined; node?.yogaNode; node = node.parentNode) {
    column += node.yogaNode.getComputedLeft();
    row += node.yogaNode.getComputedTop();
  }
  return { column, row };
}

/** The cells of the screen that Ink has given a box. */
export function areaOf(element: DOMElement | null): Area {
  const { column, row } = offsetOf(element);
  const { width = 0, height = 0 } = element?.yogaNode?.getComputedLayout() ?? {};
  return { column: Math.max(0, column), row: Math.max(0, row), columns: width, rows: height };
}
