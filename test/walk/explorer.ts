import { EDGES, invitations, oneOf, SMALLEST, whim } from './moves.js';
import { nameOf } from './sight.js';

/** Chooses moves: what it has not tried, and after that what leads to a screen with more to try. */
export class Explorer {
  /** For each screen, each label that it has offered, with how often that was taken and where it last led. */
  map = new Map();
  commands = new Map();
  last = null;

  constructor(readonly random) {}

  screens() {
    return [...this.map.keys()].sort();
  }

  commandLine(where, lines) {
    const tries = (line) => this.commands.get(`${where} ${line}`) ?? 0;
    const line = this.least(lines, tries);
    this.commands.set(`${where} ${line}`, tries(line) + 1);
    return line;
  }

  move(sight) {
    const { random, map, last } = this;
    const { columns, rows } = sight.grid;
    this.last = null;
    if (columns < SMALLEST.columns || rows < SMALLEST.rows) {
      return [oneOf(random, ['enter', 'down', '?']), `resize:${oneOf(random, EDGES)}`];
    }
    const name = nameOf(sight);
    if (last) last.ledTo = name;
    if (!map.has(name)) {
      map.set(name, new Map());
      return [...EDGES.slice(0, 4), `${columns}x${rows}`].map((size) => `resize:${size}`);
    }
    if (random.next() < 0.25) return whim(random, sight.grid);

    const [ways, offered] = [map.get(name), invitations(sight)];
    for (const { label, dear } of offered)
      if (!ways.has(label)) ways.set(label, { taken: dear ? 0.5 : 0, ledTo: name });
    const untried = (screen) => [...map.get(screen).values()].filter(({ taken }) => taken === 0).length;
    const { label, words } = this.least(offered, (each) => {
      const { taken, ledTo } = ways.get(each.label);
      return taken / (1 + (ledTo === name ? 0 : untried(ledTo)));
    });
    this.last = ways.get(label);
    this.last.taken++;
    return words;
  }

  least(choices, costOf) {
    const costs = choices.map(costOf);
    const cheapest = choices.filter((_, index) => costs[index] === Math.min(...costs));
    return oneOf(this.random, cheapest);
  }
}
