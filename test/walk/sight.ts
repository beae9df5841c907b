import { BOLD, CHARACTER, SPILL } from '../../source/canvas/cell.js';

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
  return { picture, pieces, texts, dialogs, grid: terminal.app.session.display.picture() };
}

/** The words of a text that are in bold, as keys are in a hint. */
export function boldWords({ lines }) {
  return lines.flatMap((line) => textOf(line.map((cell) => (cell & BOLD ? cell : 0x20))).match(/[^ /]+/g) ?? []);
}

/** The first words of a heading, less what changes from game to game. */
export const gist = (text = '') => (text.match(/[A-Za-z][A-Za-z']+/g) ?? []).slice(0, 3).join(' ');

/** A name for the screen, from its first words, or in brackets those of its topmost dialog. */
export function nameOf({ picture, texts, dialogs }) {
  const heading = picture.split('\n').find(gist) ?? '';
  const inDialogs = dialogs.map(({ node }) => texts.find(({ around }) => around.some((box) => box.node === node)));
  const title = gist(textOf(inDialogs.at(-1)?.lines[0] ?? []));
  return title ? `[${title}]` : gist(heading.split(/ {2}/).find(gist)) || '(no words)';
}
