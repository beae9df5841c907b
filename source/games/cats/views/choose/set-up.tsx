import { Box } from 'ink';
import { useStore } from 'zustand';
import type { Range } from '../../../../kit/rules/text/whole-number.js';
import { useLauncher } from '../../../../kit/ui/game-screens.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { Label, List } from '../../../../kit/ui/list/list.js';
import { Stepper } from '../../../../kit/ui/list/stepper.js';
import { useList } from '../../../../kit/ui/list/use-list.js';
import { Screen, useContentSize } from '../../../../kit/ui/screen.js';
import { useDirections } from '../../../../kit/ui/use-directions.js';
import { useChoiceRows } from '../../../../kit/ui/use-touch.js';
import { Paragraph } from '../../../../kit/ui/words.js';
import { SIZES } from '../../engine/board.js';
import { CATS_GAMES, classic } from '../../engine/modes.js';
import { recipeFor } from '../../engine/puzzle/course/ladder.js';
import { CAT_COUNTS, type CatsMode } from '../../engine/setup.js';
import { type Order, useCatsMemory } from '../memory.js';
import { MODE_NAMES, outlook } from '../outlook.js';
import { leastLawn } from '../picture/lawn.js';
import { Sample } from './sample.js';

const FORM_COLUMNS = { beside: 24, most: 44 };
/** A room this high has rows to spare for gaps. */
const AIRY_ROWS = 14;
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

export function SetUp() {
  const launcher = useLauncher();
  const room = useContentSize();
  const memory = useCatsMemory();
  const order = useStore(memory, (state) => state.order);
  const list = useList(FIELDS);
  const turn = (field: Field | undefined, by: number) => {
    list.mark(field ? FIELDS.indexOf(field) : 0);
    memory.setState((state) => ({ order: field?.turn(state.order, by) ?? state.order }));
  };
  useDirections({ left: () => turn(list.marked, -1), right: () => turn(list.marked, 1) });

  const { mode, ...setup } = order;
  const widest = leastLawn(SIZES.most);
  const sampled = room.columns > widest.columns + FORM_COLUMNS.beside;
  const width = Math.min(FORM_COLUMNS.most, sampled ? room.columns - widest.columns - 1 : room.columns);
  const listRows = FIELDS.length * useChoiceRows();
  const gap = room.rows >= AIRY_ROWS ? 1 : 0;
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
      <Box height={room.rows} justifyContent="center" alignItems="flex-start">
        <Box
          width={width}
          flexDirection="column"
          gap={gap}
          paddingX={1}
          paddingTop={Math.max(0, (room.rows - listRows - 14) >> 1)}
        >
          <List
            list={list}
            columns={width - 2}
            rows={listRows}
            previews
            labelOf={({ id }) => id}
            show={({ id }, marked) => <Label marked={marked}>{id.padEnd(7)}</Label>}
            beside={(field, marked) => (
              <Stepper value={field.show(order)} marked={marked} onTurn={(by) => turn(field, by)} />
            )}
            onChoose={() => launcher.play({ game: CATS_GAMES[mode], setup })}
          />
          <Paragraph>
            {`${MODE_RULES[mode]} The dog ${setup.walk ? 'moves one square at a time' : 'may go to any square'}.`}
          </Paragraph>
          <Paragraph>
            {mode === 'puzzle' ? `Expect a par of ${recipeFor(setup).par} turns.` : outlook(mode, setup)}
          </Paragraph>
        </Box>
        {sampled && (
          <Sample
            snapshot={classic.start('sample', setup).snapshot()}
            columns={room.columns - width - 1}
            rows={room.rows}
          />
        )}
      </Box>
    </Screen>
  );
}
