import { BLANK, CHARACTER, SPILL } from '../../source/kit/canvas/cell.js';
import { SMALLEST } from './moves.js';
import { textOf } from './sight.js';

const isFramed = ({ node }) => node.style.borderStyle;
const isInk = (cell) => (cell & CHARACTER) !== BLANK;

/** Ink's root, the app's, a screen's frame and its body. */
const OUTER_BOXES = 4;

/** Whether a span sticks out of these boxes, short of one that scrolls it. What a dialog or a screen cuts off is lost. */
function sticksOut(from, to, boxes, [start, end, overflow]) {
  const hiding = boxes
    .slice(0, -OUTER_BOXES)
    .findIndex((box) => box.node.style[overflow] === 'hidden' && !isFramed(box));
  return boxes.slice(0, hiding < 0 ? undefined : hiding).some(({ inside }) => from < inside[start] || to > inside[end]);
}

function isOutside(text, { columns, rows }) {
  // In a window too small for any screen, a notice shows what it can.
  if ((columns < SMALLEST.columns || rows < SMALLEST.rows) && text.around.some(isFramed)) return false;
  const { left, top } = text.outside;
  const boxes = [text, ...text.around];
  return text.lines.some((line, index) => {
    const [first, last] = [line.findIndex(isInk), line.findLastIndex(isInk)];
    if (first < 0) return false;
    const across = sticksOut(left + first, left + last + 1, boxes, ['left', 'right', 'overflowX']);
    return across || sticksOut(top + index, top + index + 1, boxes, ['top', 'bottom', 'overflowY']);
  });
}

/** Whether a box's border, or a text's character, accounts for what a cell shows. */
function explains({ node, outside, inside, lines }, column, row, character) {
  const holds = ({ left, top, right, bottom }) => column >= left && column < right && row >= top && row < bottom;
  if (node.style.borderStyle && holds(outside) && !holds(inside)) return true;
  return (lines[row - outside.top]?.[column - outside.left] & CHARACTER) === character;
}

/** What can be seen in a dialog that neither it nor anything over it has put there. */
function showingThrough(dialog, { pieces, grid }) {
  const over = pieces.slice(pieces.indexOf(dialog) + 1);
  const { inside, clip } = dialog;
  const strangers = [];
  for (let row = Math.max(inside.top, clip.top); row < Math.min(inside.bottom, clip.bottom); row++) {
    for (let column = Math.max(inside.left, clip.left); column < Math.min(inside.right, clip.right); column++) {
      const character = grid.cells[row * grid.columns + column] & CHARACTER;
      if (character === BLANK || character === SPILL) continue;
      if (!over.some((piece) => explains(piece, column, row, character))) strangers.push(character);
    }
  }
  return textOf(strangers.slice(0, 20));
}

/** The first thing that is wrong with what is on the screen, if anything is. */
export function faultIn(sight) {
  const outside = sight.texts.find((text) => isOutside(text, sight.grid));
  if (outside) return { kind: 'text outside its box', detail: outside.lines.map(textOf).join(' ') };
  const through = sight.dialogs.map((dialog) => showingThrough(dialog, sight)).find(Boolean);
  return through ? { kind: 'a picture through a dialog', detail: through } : undefined;
}
