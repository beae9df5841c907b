import { textWidth } from '../../canvas/width.js';
import { printable } from '../../core/printable.js';
import { dayAt } from '../../core/seed.js';
import type { Table } from '../../storage/storage.js';
import type { Size } from '../../terminal/port.js';
import { Words } from '../../ui/words.js';
import { useApp } from '../app-context.js';
import { fitted } from '../fitted.js';
import { type Among, PLACES, type Row } from './boards.js';
import { counted, nameOf, resultOf } from './wording.js';

const GAP = '  ';
const YOU = ' ← you';
const DATE_COLUMNS = GAP.length + 'yyyy-mm-dd'.length;
/** A title, a count, a gap, the places, and the player's own row. */
const ROOMY_ROWS = PLACES + 4;

interface Props {
  readonly table: Table;
  readonly rows: readonly Row[];
  readonly among: Among;
  readonly size: Size;
}

/** One table. A player's own games show their seeds, and everyone's their names. */
export function BoardView({ table, rows, among, size }: Props) {
  const { player } = useApp().venue;
  const widest = (text: (row: Row) => string) => Math.max(0, ...rows.map((row) => textWidth(text(row))));
  const whoOf = ({ entry }: Row) => (among === 'own' ? `seed ${entry.seed}` : nameOf(entry));
  const placeColumns = Math.max(
    2,
    widest(({ place }) => String(place)),
  );
  const scoreColumns = widest(({ entry }) => resultOf(entry));
  const room = size.columns - placeColumns - scoreColumns - GAP.length * 2 - (among === 'own' ? 0 : YOU.length);
  const whoColumns = Math.min(room, widest(whoOf), among === 'own' ? Math.max(0, room - DATE_COLUMNS) : room);
  const dated = room - whoColumns >= DATE_COLUMNS;

  return (
    <>
      <Words bold wrap="truncate">
        {printable(table.day ? table.title : table.table)}
      </Words>
      {size.rows >= ROOMY_ROWS && (
        <>
          <Words tone="grey" wrap="truncate">
            {`${table.day ? `Challenge of ${table.day}` : table.title} · ${counted(table.games, 'game')}`}
          </Words>
          <Words> </Words>
        </>
      )}
      {rows.map((row) => {
        const { place, entry } = row;
        const mine = among === 'everyone' && entry.player === player;
        const tone = mine ? 'green' : place === 1 ? 'yellow' : 'plain';
        return (
          <Words key={entry.id} wrap="truncate">
            <Words tone="grey">{String(place).padStart(placeColumns) + GAP}</Words>
            <Words tone={tone} bold={tone !== 'plain'}>
              {resultOf(entry).padStart(scoreColumns)}
            </Words>
            {whoColumns > GAP.length * 2 && (
              <Words tone={among === 'own' ? 'grey' : tone}>{GAP + fitted(whoOf(row), whoColumns)}</Words>
            )}
            {dated && <Words tone="grey">{GAP + dayAt(entry.at)}</Words>}
            {mine && <Words tone="green">{YOU}</Words>}
          </Words>
        );
      })}
    </>
  );
}
