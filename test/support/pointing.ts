import { loadGames } from '../../source/arcade/app/app-context.js';
import { CATALOGUE } from '../../source/games/catalogue.js';
import { textWidth } from '../../source/kit/canvas/width.js';

const LABEL_COLUMN = 6;
const cabinets = await loadGames(CATALOGUE);

/** Clicks each text in turn, where it first stands on a rendered screen. */
export function clickOn(screen, ...texts) {
  for (const text of texts) {
    const lines = screen.picture().split('\n');
    const row = lines.findIndex((line) => line.includes(text));
    if (row < 0) throw new Error(`"${text}" is not on the screen:\n${lines.join('\n')}`);
    screen.click(textWidth(lines[row].slice(0, lines[row].indexOf(text))), row);
  }
}

/** From the menu at 80×24, chooses the entry of a game whose label starts so, on whichever shelf it is. */
export function chooseInMenu(screen, id, label) {
  const { title, entries } = cabinets.find((cabinet) => cabinet.id === id);
  const { shelf = 'more' } = entries.find((entry) => entry.label.startsWith(label));
  const clickUnderTitle = (text) => {
    const lines = screen.picture().split('\n');
    const from = lines.findIndex((line) => line.includes(title.toUpperCase()));
    const row = lines.findIndex((line, index) => index > from && line.startsWith(text, LABEL_COLUMN));
    if (row >= 0) screen.click(LABEL_COLUMN, row);
    return row >= 0;
  };
  const door = { more: 'More…', daily: 'Daily', together: 'Together' }[shelf];
  if (door) clickUnderTitle(door);
  if (!clickUnderTitle(label)) throw new Error(`"${label}" is not in the menu:\n${screen.picture()}`);
}
