import { Box } from 'ink';
import { useStore } from 'zustand';
import type { Range } from '../../../core/whole-number.js';
import type { Painter } from '../../../terminal/compositor.js';
import type { Size } from '../../../terminal/port.js';
import { useLauncher } from '../../../ui/cabinet.js';
import { Canvas } from '../../../ui/canvas.js';
import { commonKeys } from '../../../ui/keymap.js';
import { Label, List } from '../../../ui/list/list.js';
import { Stepper } from '../../../ui/list/stepper.js';
import { useList } from '../../../ui/list/use-list.js';
import { Screen, useRoom } from '../../../ui/screen.js';
import { useTerminal } from '../../../ui/session.js';
import { useDirections } from '../../../ui/use-directions.js';
import { Paragraph } from '../../../ui/words.js';
import { Board, SIZES } from '../engine/board.js';
import { CATS_GAMES, classic } from '../engine/modes.js';
import { recipeFor } from '../engine/puzzle/ladder.js';
import { CAT_COUNTS, type CatsMode, type CatsSetup } from '../engine/setup.js';
import { type Order, useCatsMemory } from './memory.js';
import { MODE_NAMES, outlook } from './outlook.js';
import { paintFences } from './picture/fences.js';
import { paintHerd } from './picture/herd.js';
import { Lawn, leastLawn } from './picture/lawn.js';

const FORM_COLUMNS = { beside: 24, most: 44 };
const MODES: readonly CatsMode[] = ['clowder', 'puzzle', 'classic'];
const MODE_RULES: Readonly<Record<CatsMode, string>> = {
  clowder: 'Cats that meet stay together.',
  puzzle: 'The rolls are on show: no luck at all.',
  classic: 'Every cat rolls its own die.',
};

interface Field {
  readonly id: string;
  show(order: Order): string;
  turn(order: Order, by: number): Order;
}

const round = (value: number, { least, most }: Range) => (value > most ? least : value < least ? most : value);

const FIELDS: readonly Field[] = [
  {
    id: 'Mode',
    show: ({ mode }) => MODE_NAMES[mode],
    turn(order, by) {
      const mode = MODES.at((MODES.indexOf(order.mode) + by) % MODES.length) ?? order.mode;
      const { most, usual } = CAT_COUNTS[mode];
      const keeps = order.cats <= most && order.cats !== CAT_COUNTS[order.mode].usual;
      return { ...order, mode, cats: keeps ? order.cats : usual };
    },
  },
  {
    id: 'Cats',
    show: ({ cats }) => String(cats),
    turn: (order, by) => ({ ...order, cats: round(order.cats + by, CAT_COUNTS[order.mode]) }),
  },
  {
    id: 'Board',
    show: ({ size }) => `${size}×${size}`,
    turn: (order, by) => ({ ...order, size: round(order.size + by, SIZES) }),
  },
  {
    id: 'Dog',
    show: ({ walk }) => (walk ? 'walks' : 'leaps'),
    turn: (order) => ({ ...order, walk: !order.walk }),
  },
];

/** A deal of the chosen size, to look at. */
function Sample({ setup, ...size }: Size & { readonly setup: CatsSetup }) {
  const glyphs = useTerminal('glyphs');
  const snapshot = classic.start('sample', setup).snapshot();
  const lawn = new Lawn(new Board(setup.size), { column: 0, row: 0, ...size });
  const paint: Painter = (surface) => {
    const ground = paintFences(surface, lawn, { snapshot, cursor: null, counsel: null });
    paintHerd(surface, lawn, { snapshot, travel: null, glyphs, calm: true }, ground);
    return undefined;
  };
  return <Canvas {...size} paint={paint} />;
}

export function SetUp() {
  const launcher = useLauncher();
  const room = useRoom();
  const memory = useCatsMemory();
  const { order } = useStore(memory);
  const list = useList(FIELDS);
  const turn = (by: number) => memory.setState({ order: list.marked?.turn(order, by) ?? order });
  useDirections({ left: () => turn(-1), right: () => turn(1) });

  const { mode, ...setup } = order;
  const widest = leastLawn(SIZES.most);
  const sampled = room.columns > widest.columns + FORM_COLUMNS.beside && room.rows >= widest.rows;
  const width = sampled
    ? Math.min(FORM_COLUMNS.most, room.columns - widest.columns - 1)
    : Math.min(FORM_COLUMNS.most, room.columns);
  const { up, down, left, right, confirm } = commonKeys;
  return (
    <Screen
      title="Herding Cats: Set up a game"
      hints={[
        [confirm, 'play'],
        [[left, right], 'change'],
        [[up, down], 'move'],
      ]}
      topic="cats"
    >
      <Box height={room.rows} justifyContent="center">
        <Box
          width={width}
          flexDirection="column"
          gap={1}
          paddingX={1}
          paddingTop={Math.max(room.rows < 14 ? 0 : 1, (room.rows - 18) >> 1)}
        >
          <List
            list={list}
            columns={width - 2}
            rows={FIELDS.length}
            previews
            show={({ id }, marked) => <Label marked={marked}>{id.padEnd(7)}</Label>}
            beside={({ show }, marked) => <Stepper value={show(order)} marked={marked} onTurn={turn} />}
            onChoose={() => launcher.play({ game: CATS_GAMES[mode], setup })}
          />
          <Paragraph>
            {`${MODE_RULES[mode]} The dog ${setup.walk ? 'moves one square at a time' : 'may go to any square'}.`}
          </Paragraph>
          <Paragraph>
            {mode === 'puzzle' ? `Expect a par of ${recipeFor(setup).par} turns.` : outlook(mode, setup)}
          </Paragraph>
        </Box>
        {sampled && <Sample setup={setup} columns={room.columns - width - 1} rows={room.rows} />}
      </Box>
    </Screen>
  );
}
