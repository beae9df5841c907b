import { Box } from 'ink';
import { useStore } from 'zustand';
import type { Range } from '../../../../kit/rules/text/whole-number.js';
import { useChoiceRows } from '../../../../kit/ui/browser/use-touch.js';
import { useLauncher } from '../../../../kit/ui/game-screens.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { Label, List } from '../../../../kit/ui/list/list.js';
import { Stepper } from '../../../../kit/ui/list/stepper.js';
import { useList } from '../../../../kit/ui/list/use-list.js';
import { Screen, useContentSize } from '../../../../kit/ui/screen.js';
import { useDirections } from '../../../../kit/ui/use-directions.js';
import { Paragraph } from '../../../../kit/ui/words.js';
import { SIZES } from '../../engine/board.js';
import { CATS_GAMES, classic } from '../../engine/modes.js';
import { recipeFor } from '../../engine/puzzle/course/ladder.js';
import { CAT_COUNTS, type CatsMode } from '../../engine/setup.js';
import { type ChosenSetup, useCatsMemory } from '../memory.js';
import { MODE_NAMES, outlook } from '../outlook.js';
import { leastLawn } from '../picture/lawn.js';
import { Sample } from './sample.js';

const FORM_COLUMNS = { beside: 24, most: 44 };
/** From this height on, there are rows to spare for gaps. */
const AIRY_ROWS = 14;
const MODES: readonly CatsMode[] = ['clowder', 'puzzle', 'classic'];
const MODE_RULES: Readonly<Record<CatsMode, string>> = {
  clowder: 'Cats that meet stay together.',
  puzzle: 'The rolls are on show: no luck at all.',
  classic: 'Every cat rolls its own die.',
};

interface Field {
  readonly id: string;
  show(chosen: ChosenSetup): string;
  turn(chosen: ChosenSetup, by: number): ChosenSetup;
}

const round = (value: number, { least, most }: Range) => (value > most ? least : value < least ? most : value);

const FIELDS: readonly Field[] = [
  {
    id: 'Mode',
    show: ({ mode }) => MODE_NAMES[mode],
    turn(chosen, by) {
      const mode = MODES.at((MODES.indexOf(chosen.mode) + by) % MODES.length) ?? chosen.mode;
      const { most, usual } = CAT_COUNTS[mode];
      const keeps = chosen.cats <= most && chosen.cats !== CAT_COUNTS[chosen.mode].usual;
      return { ...chosen, mode, cats: keeps ? chosen.cats : usual };
    },
  },
  {
    id: 'Cats',
    show: ({ cats }) => String(cats),
    turn: (chosen, by) => ({ ...chosen, cats: round(chosen.cats + by, CAT_COUNTS[chosen.mode]) }),
  },
  {
    id: 'Board',
    show: ({ size }) => `${size}×${size}`,
    turn: (chosen, by) => ({ ...chosen, size: round(chosen.size + by, SIZES) }),
  },
  {
    id: 'Dog',
    show: ({ walk }) => (walk ? 'walks' : 'leaps'),
    turn: (chosen) => ({ ...chosen, walk: !chosen.walk }),
  },
];

export function SetUp() {
  const launcher = useLauncher();
  const space = useContentSize();
  const memory = useCatsMemory();
  const chosen = useStore(memory, (state) => state.chosen);
  const list = useList(FIELDS);
  const turn = (field: Field | undefined, by: number) => {
    list.mark(field ? FIELDS.indexOf(field) : 0);
    memory.setState((state) => ({ chosen: field?.turn(state.chosen, by) ?? state.chosen }));
  };
  useDirections({ left: () => turn(list.marked, -1), right: () => turn(list.marked, 1) });

  const { mode, ...setup } = chosen;
  const widest = leastLawn(SIZES.most);
  const sampled = space.columns > widest.columns + FORM_COLUMNS.beside;
  const width = Math.min(FORM_COLUMNS.most, sampled ? space.columns - widest.columns - 1 : space.columns);
  const listRows = FIELDS.length * useChoiceRows();
  const gap = space.rows >= AIRY_ROWS ? 1 : 0;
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
      <Box height={space.rows} justifyContent="center" alignItems="flex-start">
        <Box
          width={width}
          flexDirection="column"
          gap={gap}
          paddingX={1}
          paddingTop={Math.max(0, (space.rows - listRows - 14) >> 1)}
        >
          <List
            list={list}
            columns={width - 2}
            rows={listRows}
            previews
            labelOf={({ id }) => id}
            show={({ id }, marked) => <Label marked={marked}>{id.padEnd(7)}</Label>}
            beside={(field, marked) => (
              <Stepper value={field.show(chosen)} marked={marked} onTurn={(by) => turn(field, by)} />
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
            columns={space.columns - width - 1}
            rows={space.rows}
          />
        )}
      </Box>
    </Screen>
  );
}
