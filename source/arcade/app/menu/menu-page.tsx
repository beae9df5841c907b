import { Box } from 'ink';
import { textWidth } from '../../../kit/canvas/width.js';
import { useTouch } from '../../../kit/ui/browser/use-touch.js';
import { Canvas } from '../../../kit/ui/canvas.js';
import { cut, fitted } from '../../../kit/ui/fitted.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { commonKeys, digitOf } from '../../../kit/ui/keymap.js';
import { Label, List, POINTER_COLUMNS } from '../../../kit/ui/list/list.js';
import { Stepper } from '../../../kit/ui/list/stepper.js';
import { useList } from '../../../kit/ui/list/use-list.js';
import { Screen, useContentSize, useFits } from '../../../kit/ui/screen.js';
import { useDirections } from '../../../kit/ui/use-directions.js';
import { useEvents } from '../../../kit/ui/use-keys.js';
import { Words } from '../../../kit/ui/words.js';
import { useApp } from '../app-context.js';
import type { Item } from './item.js';
import { logoFor } from './logo.js';

const LIST_COLUMNS = 31;
/** What a touch screen's wider arrows add to it. */
const TOUCH_COLUMNS = 3;
const DIGIT_COLUMNS = 2;
/** Where a row's choice starts, counted from the start of its label. */
const STEPPER_COLUMN = 9;
/** From this width the logo and a game's show stand beside the list. In less, the logo is above it. */
const WIDE_COLUMNS = 76;
const SHORTEST_SHOW_ROWS = 6;
/** What a logo above the list leaves for it, if it can. */
const LIST_ROWS = 10;
const TOUCH_LIST_ROWS = 28;

function showRow({ digit, label, isDim, note = '' }: Item, marked: boolean) {
  const space = LIST_COLUMNS - POINTER_COLUMNS - DIGIT_COLUMNS;
  const name = cut(label, space);
  return (
    <>
      {digit && <Words tone="grey">{`${digit} `}</Words>}
      {isDim && !marked ? <Words tone="grey">{name}</Words> : <Label marked={marked}>{name}</Label>}
      {note && <Words tone="green">{` ${fitted(note, space - textWidth(name) - 2, 'right')}`}</Words>}
    </>
  );
}

/** What follows a row's label: a note that redraws itself, or the choice that Left and Right turn. */
function showBeside({ label, liveNote, others }: Item, marked: boolean) {
  if (!others?.now) return liveNote?.(LIST_COLUMNS - POINTER_COLUMNS - DIGIT_COLUMNS - textWidth(label) - 1);
  return (
    <Box flexGrow={1} marginLeft={Math.max(1, STEPPER_COLUMN - textWidth(label))}>
      <Stepper value={others.now} marked={marked} onTurn={others.turn} />
    </Box>
  );
}

interface Props {
  readonly items: readonly Item[];
  /** The index of the row that is marked until the player moves. */
  readonly first?: number;
  /** What going back is called, or null if there is nowhere to go. */
  readonly back: string | null;
}

/** A list of things to play or open, with the logo, the marked game's show and a line about the marked row. */
export function MenuPage({ items, first, back }: Props) {
  const { games } = useApp();
  const [space, fits] = [useContentSize('untitled'), useFits()];
  const isTouch = useTouch();
  const list = useList(items, { first });
  const { others, about = '', game = games[0] } = list.marked ?? {};

  useDirections({ left: others && (() => others.turn(-1)), right: others && (() => others.turn(1)) });
  useEvents((event) => {
    const pressed = fits && event.type === 'key' && event.action === 'press';
    const item = pressed && items.find(({ digit }) => digit === digitOf(event));
    if (!item) return false;
    list.mark(items.indexOf(item));
    item.choose();
    return true;
  });

  const { up, down, left, right, confirm } = commonKeys;
  const wide = space.columns >= WIDE_COLUMNS;
  const hints: Hint[] = [
    ...(others ? [[[left, right], others.are] as const] : []),
    [[up, down], 'move'],
    [confirm, 'choose'],
    ...items.flatMap(({ hint }) => (hint ? [hint] : [])),
    ...(wide ? [[`1-${items.findLast(({ digit }) => digit)?.digit}`, 'go'] as const] : []),
  ];

  const margin = wide ? Math.min(8, (space.columns - WIDE_COLUMNS) >> 3) + 1 : 0;
  const listColumns = LIST_COLUMNS + (isTouch ? TOUCH_COLUMNS : 0);
  const stage = wide ? space.columns - listColumns - 2 - margin * 2 : space.columns;
  const { paint, ...logo } = logoFor({
    columns: stage - (wide ? 0 : 2),
    rows: wide ? Math.max(5, space.rows >> 2) : space.rows - (isTouch ? TOUCH_LIST_ROWS : LIST_ROWS) - 1,
  });
  const title = <Canvas {...logo} paint={paint} />;
  const rows = wide ? space.rows : space.rows - logo.rows - 1;
  const showRows = space.rows - logo.rows - 3;
  const choices = (
    <List
      list={list}
      columns={listColumns}
      rows={rows}
      labelOf={({ label }) => label}
      headingOf={({ heading }) => heading}
      indentOf={({ digit }) => (isTouch ? 1 : digit ? 0 : DIGIT_COLUMNS)}
      show={(item, marked) => showRow(isTouch ? { ...item, digit: undefined } : item, marked)}
      beside={showBeside}
      onChoose={(item) => item.choose()}
    />
  );
  const line = <Words>{cut(about, stage)}</Words>;

  return (
    <Screen hints={hints} back={back} topic={game?.id}>
      {wide ? (
        <Box height={space.rows} paddingLeft={margin + 1} columnGap={1} alignItems="center">
          {choices}
          <Box width={stage} flexDirection="column" alignItems="center">
            {title}
            {game?.Attract && showRows >= SHORTEST_SHOW_ROWS ? (
              <game.Attract columns={stage} rows={showRows} />
            ) : (
              <Box height={1} />
            )}
            {line}
          </Box>
        </Box>
      ) : (
        <Box height={space.rows} flexDirection="column" alignItems="center" justifyContent="space-between">
          {title}
          {choices}
          {line}
        </Box>
      )}
    </Screen>
  );
}
