import { loadGames } from '../../source/arcade/app/load-games.js';
import { CATALOGUE } from '../../source/games/catalogue.js';
import { textWidth } from '../../source/kit/canvas/width.js';

const games = await loadGames(CATALOGUE);

/** Clicks each text in turn, where it first stands on a rendered screen. */
export function clickOn(screen, ...texts) {
  for (const text of texts) {
    const lines = screen.picture().split('\n');
    const row = lines.findIndex((line) => line.includes(text));
    if (row < 0) throw new Error(`"${text}" is not on the screen:\n${lines.join('\n')}`);
    screen.click(textWidth(lines[row].slice(0, lines[row].indexOf(text))), row);
  }
}

/** From the menu at 80×24, chooses a game's entry by the start of its label, and its variant if it has several. */
export function chooseInMenu(screen, id, label, variant) {
  const { title, entries } = games.find((game) => game.id === id);
  const row = entries.filter((entry) => entry.label.startsWith(label));
  clickOn(screen, row[0].shelf === 'daily' ? 'Today' : title);
  const isMarked = () => new RegExp(`❯ (\\d )?${label}`).test(screen.picture());
  for (let moves = 0; moves < entries.length && !isMarked(); moves++) screen.press('down');
  if (!isMarked()) throw new Error(`"${label}" is not in the menu:\n${screen.picture()}`);
  const turns = variant ? row.findIndex((entry) => entry.variant === variant) : 0;
  screen.press(...Array(turns).fill('right'), 'enter');
}
