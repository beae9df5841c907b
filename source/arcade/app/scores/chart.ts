import type { Surface } from '../../../kit/canvas/surface.js';
import { textWidth } from '../../../kit/canvas/width.js';
import { allRules, type Catalogue } from '../../../kit/game/catalogue.js';
import type { Ranking } from '../../../kit/rules/rules.js';

export type Scale = Pick<Ranking<unknown>, 'best' | 'format'>;

const UNKNOWN_GAME: Scale = { best: 'highest', format: String };

export function scaleOf(games: Catalogue, game: string): Scale {
  return allRules(games).find(({ id }) => id === game)?.ranking ?? UNKNOWN_GAME;
}

/** Whether a chart would say more than the table that it stands under. */
export function isWorthCharting(scores: readonly number[]): boolean {
  return scores.length >= 5 && new Set(scores).size > 1;
}

/** Two or more scores from the oldest, as a solid line under a dotted one of the best so far. Up is always better. */
export function paintChart(surface: Surface, scores: readonly number[], { best, format }: Scale): undefined {
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const [top, bottom] = best === 'lowest' ? [least, most] : [most, least];
  const axis = Math.max(textWidth(format(top)), textWidth(format(bottom))) + 1;
  const label = (row: number, score: number) => {
    surface.text(axis - 1 - textWidth(format(score)), row, format(score), { tone: 'grey' });
    surface.text(axis, row, '┤', { tone: 'greyDim' });
  };
  for (let row = 0; row < surface.rows; row++) surface.text(axis, row, '│', { tone: 'greyDim' });
  label(0, top);
  if (top !== bottom) label(surface.rows - 1, bottom);

  const plot = surface.part({ column: axis + 1, row: 0, columns: surface.columns, rows: surface.rows });
  const points = scores.map((score, game) => ({
    x: Math.round((game / (scores.length - 1)) * (plot.width - 1)),
    y: 1 + ((score - top) / (bottom - top || 1)) * (plot.height - 3),
  }));
  let record = Number.POSITIVE_INFINITY;
  for (const [game, from] of points.entries()) {
    const to = points[game + 1] ?? from;
    record = Math.min(record, from.y);
    for (let x = from.x; x < to.x; x++) if (x % 2 === 0) plot.pen('yellowDim').dot(x, record);
    plot.pen('cyan').line(from.x, from.y, to.x, to.y);
  }
}
