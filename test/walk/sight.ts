import { BOLD, CHARACTER, SPILL } from '../../source/kit/canvas/cell.js';

export const textOf = (cells) =>
  String.fromCodePoint(...[...cells].map((cell) => cell & CHARACTER).filter((each) => each !== SPILL));

/** Every box and text in the order of drawing, each with the boxes around it, the nearest first. */
function flattened(placed, around = []) {
  return placed.flatMap((each) => [{ ...each, around }, ...flattened(each.children, [each, ...around])]);
}

const floats = ({ node }) => node.style.position === 'absolute';

/** What a terminal shows now: the composited cells, and where Ink put each box and text. */
export function sightOf(terminal) {
  const picture = terminal.text();
  const pieces = flattened(terminal.app.ink.layout());
  const texts = pieces.filter(({ lines }) => lines.some((line) => textOf(line).trim()));
  const dialogs = pieces.filter((piece) => piece.node.style.borderStyle && [piece, ...piece.around].some(floats));
  return { picture, pieces, texts, dialogs, grid: terminal.app.display.picture() };
}

/** The words of a text that are in bold, as keys are in a hint. */
export function boldWords({ lines }) {
  return lines.flatMap((line) => textOf(line.map((cell) => (cell & BOLD ? cell : 0x20))).match(/[^ /]+/g) ?? []);
}

/** The first words of a heading, less what changes from game to game. */
export const gist = (text = '') => (text.match(/[A-Za-z][A-Za-z']+/g) ?? []).slice(0, 3).join(' ');

/** A name for the screen, from its first word or title and its first hint, or in brackets from its topmost dialog. */
export function nameOf({ picture, texts, dialogs, grid }) {
  const words = (text) => textOf(text?.lines[0] ?? []);
  const dialog = gist(words(texts.find(({ around }) => around.some(({ node }) => node === dialogs.at(-1)?.node))));
  if (dialog) return `[${dialog}]`;
  const onRow = (row) => texts.find(({ outside, clip }) => outside.top === row && row >= clip.top && row < clip.bottom);
  const [heading = 'untitled'] = gist(picture.split('\n')[0]).match(/\b[A-Z]\w+/) ?? [];
  const [hint = ''] = / ([a-z]+)/.exec(words(onRow(grid.rows - 1)))?.slice(1) ?? [];
  return `${gist(words(onRow(0))) || heading}: ${hint}`;
}
