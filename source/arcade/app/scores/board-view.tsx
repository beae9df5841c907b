import { Box } from 'ink';
import { textWidth } from '../../../kit/canvas/width.js';
import { dayAt } from '../../../kit/rules/seed.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { counted } from '../../../kit/rules/text/wording.js';
import type { Size } from '../../../kit/terminal/port.js';
import { Canvas } from '../../../kit/ui/canvas.js';
import { fitted } from '../../../kit/ui/fitted.js';
import { List, POINTER_COLUMNS } from '../../../kit/ui/list/list.js';
import type { ListState } from '../../../kit/ui/list/use-list.js';
import { Words } from '../../../kit/ui/words.js';
import { useApp } from '../app-context.js';
import { type Among, type Board, PLACES, type Row } from './boards.js';
import { isWorthCharting, paintChart, scaleOf } from './chart.js';
import { useWatch } from './use-watch.js';
import { nameOf, resultOf } from './wording.js';

const GAP = '  ';
const YOU = ' ← you';
const DATE_COLUMNS = GAP.length + 'yyyy-mm-dd'.length;
const SHORTEST_SEED_COLUMNS = 'seed abcde'.length;
const SHORTEST_NAME_COLUMNS = 8;
/** A title, a count, a gap, the places, and the player's own row. */
const ROOMY_ROWS = PLACES + 4;
const CHART_ROWS = { least: 4, most: 14 };

const detailOf = ({ entry }: Row) => (entry.detail ? GAP + printable(entry.detail) : '');

interface Props extends Board {
  readonly places: ListState<Row>;
  /** Whether the keys move among the places. A click plays one either way. */
  readonly focused: boolean;
  readonly among: Among;
  readonly size: Size;
}

/** One table. A player's own games show their seeds, and everyone's their names. */
export function BoardView({ table, rows, history, places, focused, among, size }: Props) {
  const { player, catalogue } = useApp().venue;
  const watch = useWatch();
  const widest = (text: (row: Row) => string) => Math.max(0, ...rows.map((row) => textWidth(text(row))));
  const whoOf = ({ entry }: Row) => {
    if (among === 'everyone') return nameOf(entry);
    return table.day ? '' : `seed ${entry.seed}`;
  };
  const placeColumns = Math.max(
    2,
    widest(({ place }) => String(place)),
  );
  const scoreColumns = widest(({ entry }) => resultOf(entry));
  const whole =
    size.columns - POINTER_COLUMNS - placeColumns - scoreColumns - GAP.length * 2 - (among === 'own' ? 0 : YOU.length);
  // Where not all will fit, a name matters most, then how far the game went, then its date, and last its seed.
  const details = widest(detailOf);
  const fitsDetails = whole - details >= (among === 'own' ? 0 : Math.min(widest(whoOf), SHORTEST_NAME_COLUMNS));
  const detailColumns = fitsDetails ? details : 0;
  const space = whole - detailColumns;
  const seedRoom = space - DATE_COLUMNS < SHORTEST_SEED_COLUMNS ? 0 : space - DATE_COLUMNS;
  const whoColumns = Math.min(widest(whoOf), among === 'own' ? seedRoom : space);
  const chartRows = Math.min(CHART_ROWS.most, size.rows - ROOMY_ROWS - 1);
  const roomy = size.rows >= ROOMY_ROWS;
  const dated = space - whoColumns >= DATE_COLUMNS;

  const showRow = (row: Row) => {
    const { place, entry } = row;
    const mine = among === 'everyone' && entry.player === player;
    const tone = mine ? 'green' : place === 1 ? 'yellow' : 'plain';
    return (
      <>
        <Words tone="grey">{String(place).padStart(placeColumns) + GAP}</Words>
        <Words tone={tone} bold={tone !== 'plain'}>
          {fitted(resultOf(entry), scoreColumns, 'right')}
        </Words>
        {detailColumns > 0 && <Words tone="grey">{fitted(detailOf(row), detailColumns)}</Words>}
        {whoColumns > 0 && <Words tone={among === 'own' ? 'grey' : tone}>{GAP + fitted(whoOf(row), whoColumns)}</Words>}
        {dated && <Words tone="grey">{GAP + dayAt(entry.at)}</Words>}
        {mine && <Words tone="green">{YOU}</Words>}
      </>
    );
  };

  return (
    <>
      <Words bold wrap="truncate">
        {printable(table.day ? table.title : table.tableName)}
      </Words>
      {roomy && (
        <>
          <Words tone="grey" wrap="truncate">
            {`${table.day ? `Challenge of ${table.day}` : table.title} · ${counted(table.games, 'game')}`}
          </Words>
          <Words> </Words>
        </>
      )}
      <List
        list={places}
        columns={size.columns}
        rows={size.rows - (roomy ? 3 : 1)}
        focused={focused}
        show={showRow}
        onChoose={({ entry }) => watch(entry)}
      />
      {chartRows >= CHART_ROWS.least && isWorthCharting(history) && (
        <Box marginTop={1}>
          <Canvas
            columns={size.columns}
            rows={chartRows}
            paint={(surface) => paintChart(surface, history, scaleOf(catalogue, table.game))}
          />
        </Box>
      )}
    </>
  );
}
