import { Box } from 'ink';
import type { Size } from '../../../../kit/terminal/port.js';
import { cut } from '../../../../kit/ui/fitted.js';
import { Paragraph, Words } from '../../../../kit/ui/words.js';
import { combinationsIn, ranksOf, UPGRADES, type Upgrade } from '../../engine/voyage/upgrades.js';
import { nameOf, upgradesInWords } from './words.js';

const WIDEST = 64;

interface Props {
  readonly upgrades: readonly Upgrade[];
  /** The most that it may take. With no rows to spare it takes one, and is cut short. */
  readonly space: Size;
}

type Line = readonly [lead: string, rest: string];

const widthOf = (lines: readonly Line[]) => Math.max(0, ...lines.map(([lead, rest]) => lead.length + 1 + rest.length));

/** A ship's upgrades and what combines. Each is explained on a line of its own if there is room, and else named. */
export function Build({ upgrades, space }: Props) {
  if (upgrades.length === 0) return null;
  const columns = Math.min(space.columns, WIDEST);
  if (space.rows < 1) return <Words tone="cyan">{cut(upgradesInWords(upgrades), columns)}</Words>;
  const ranks = ranksOf(upgrades);
  const each = [...new Set(upgrades)].map((id): Line => [`${nameOf(id, ranks[id])}:`, UPGRADES[id][ranks[id]] ?? '']);
  const pairs = combinationsIn(upgrades).map(
    ([one, other, does]): Line => [`${nameOf(one, 1)} + ${nameOf(other, 1)}:`, does],
  );
  const [names, pairNames] = [
    upgradesInWords(upgrades),
    pairs.length > 0 ? `Combines: ${pairs.map(([lead]) => lead.slice(0, -1).replace(' + ', '+')).join(', ')}` : '',
  ];

  const fits = (lines: readonly Line[], rows: number) => lines.length <= rows && widthOf(lines) <= columns;
  const explainsEach = fits(each, space.rows - Math.min(1, pairs.length));
  // Wrapping wastes a few columns of each row.
  const rowsLeft = space.rows - (explainsEach ? each.length : Math.ceil(names.length / (columns - 6)));
  const explainsPairs = fits(pairs, rowsLeft);
  const width = Math.max(
    explainsEach ? widthOf(each) : names.length,
    explainsPairs ? widthOf(pairs) : pairNames.length,
  );
  const listed = (lines: readonly Line[], tone: 'cyan' | 'green') =>
    lines.map(([lead, rest]) => (
      <Words key={lead}>
        <Words tone={tone}>{lead}</Words> <Words tone="grey">{rest}</Words>
      </Words>
    ));
  return (
    <Box flexDirection="column" width={Math.min(columns, width)}>
      {explainsEach ? listed(each, 'cyan') : <Paragraph tone="cyan">{names}</Paragraph>}
      {explainsPairs ? listed(pairs, 'green') : rowsLeft > 0 && <Paragraph tone="green">{pairNames}</Paragraph>}
    </Box>
  );
}
