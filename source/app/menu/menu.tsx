import { Box } from 'ink';
import { useState } from 'react';
import { Canvas } from '../../ui/canvas.js';
import { Choices, Pointer } from '../../ui/choices.js';
import type { Hint } from '../../ui/hints.js';
import { commonKeys, digitOf } from '../../ui/keymap.js';
import { Screen, useRoom } from '../../ui/screen.js';
import { useAnswer } from '../../ui/use-answer.js';
import { useEvents, useKeys } from '../../ui/use-keys.js';
import { Words } from '../../ui/words.js';
import { useApp } from '../app-context.js';
import { type Item, useItems } from './items.js';
import { logoSize, paintLogo } from './logo.js';

const LIST_COLUMNS = 33;
/** With a heading for each game, the list needs this much; in less room it is plain, and turns pages. */
const ROOMY = { columns: 76, rows: 22 };

function Row({ item, marked, named }: { readonly item: Item; readonly marked: boolean; readonly named: boolean }) {
  return (
    <Words wrap="truncate">
      <Pointer marked={marked} />
      <Words tone="grey">{item.digit ? `${item.digit} ` : ''}</Words>
      <Words tone={marked ? 'yellow' : 'plain'} bold={marked}>
        {named && typeof item.group === 'object' ? `${item.group.title}: ${item.label}` : item.label}
      </Words>
    </Words>
  );
}

function Heading({ group }: { readonly group: Item['group'] }) {
  if (typeof group !== 'object') return null;
  return (
    <>
      <Words tone="cyan" bold>
        {group.title.toUpperCase()}
      </Words>
      <Words tone="grey">{group.about}</Words>
    </>
  );
}

export function Menu() {
  const { venue, cabinets } = useApp();
  const room = useRoom('untitled');
  const saves = useAnswer(() => venue.storage.saves(venue.player), []) ?? [];
  const [turned, setTurned] = useState(0);
  const items = useItems(saves.at(turned % saves.length), saves);
  const [markedId, mark] = useState<string | null>(null);
  const marked = items.find(({ id }) => id === markedId) ?? items[0];
  const choose = (item: Item) => {
    mark(item.id);
    item.choose();
  };

  const manySaves = marked?.group === 'continue' && saves.length > 1;
  useKeys(commonKeys, {
    left: manySaves && (() => setTurned(turned - 1)),
    right: manySaves && (() => setTurned(turned + 1)),
  });
  useEvents((event) => {
    const item =
      event.type === 'key' && event.action === 'press' && items.find(({ digit }) => digit === digitOf(event));
    if (item) choose(item);
    return Boolean(item);
  });

  const { up, down, left, right, confirm } = commonKeys;
  const hints: Hint[] = [
    [[up, down], 'move'],
    [confirm, 'choose'],
    manySaves ? [[left, right], 'other saves'] : [`1-${items.findLast(({ digit }) => digit)?.digit}`, 'play'],
  ];
  const list = { items, marked: marked?.id ?? null, onMark: mark, onChoose: choose };
  const cabinet = typeof marked?.group === 'object' ? marked.group : cabinets[0];
  const roomy = room.columns >= ROOMY.columns && room.rows >= ROOMY.rows;
  const margin = roomy ? Math.min(8, (room.columns - ROOMY.columns) >> 3) + 1 : 0;
  const stage = roomy ? room.columns - LIST_COLUMNS - margin * 2 : room.columns;
  const logo = logoSize(stage, room.rows);
  const title = <Canvas {...logo} paint={(surface) => paintLogo(surface, logo.scale)} />;
  const about = (
    <Box height={1}>
      <Words wrap="truncate">{marked?.about}</Words>
    </Box>
  );
  const showRow = (item: Item, isMarked: boolean) => {
    const index = items.indexOf(item);
    const opens = items[index - 1]?.group !== item.group;
    return (
      <Box flexDirection="column" marginTop={opens && index > 0 && room.rows > ROOMY.rows ? 1 : 0}>
        {opens && <Heading group={item.group} />}
        <Row item={item} marked={isMarked} named={false} />
      </Box>
    );
  };

  return (
    <Screen hints={hints} back="quit" topic={cabinet?.id}>
      {roomy ? (
        <Box height={room.rows} paddingX={margin} alignItems="center">
          <Box width={LIST_COLUMNS} paddingLeft={1}>
            <Choices {...list} show={showRow} />
          </Box>
          <Box width={stage} flexDirection="column" alignItems="center" paddingY={1}>
            {title}
            {cabinet && <cabinet.Attract columns={stage} rows={room.rows - logo.rows - 3} />}
            {about}
          </Box>
        </Box>
      ) : (
        <Box height={room.rows} flexDirection="column" alignItems="center" justifyContent="space-between">
          {title}
          <Box width={LIST_COLUMNS} flexGrow={1}>
            <Choices
              {...list}
              limit={room.rows - logo.rows - 1}
              show={(item, on) => <Row item={item} marked={on} named />}
            />
          </Box>
          {about}
        </Box>
      )}
    </Screen>
  );
}
