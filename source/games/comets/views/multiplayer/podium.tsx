import { Box } from 'ink';
import { grouped } from '../../../../kit/rules/text/wording.js';
import { cut, fitted, widest } from '../../../../kit/ui/fitted.js';
import { useContentSize } from '../../../../kit/ui/screen.js';
import { Words } from '../../../../kit/ui/words.js';
import { type Badge, lookOf } from './roster.js';

export interface Finisher {
  readonly badge: Badge;
  readonly seat: number;
  /** Null in a crew. */
  readonly place: number | null;
  readonly score: number;
  /** More about them, where there is room, as in "12 downed". */
  readonly note: string;
}

interface Props {
  readonly finishers: readonly Finisher[];
}

/** What the box around it takes, with its title, the player's standing and the keys. */
const BOX = { columns: 8, rows: 7 };
const STEP = { columns: 14, rows: 5 };
/** The rows above the box that show the large letters. */
const BANNER_ROWS = 5;
const MAX_NAME_LENGTH = 20;

function Step({
  finisher: { badge, place, score },
  columns,
}: {
  readonly finisher: Finisher;
  readonly columns: number;
}) {
  const rows = Math.max(1, 4 - (place ?? 1));
  const face = (text: string) => fitted(`${' '.repeat((columns - 3) >> 1)}${text}`, columns - 2);
  return (
    <Box flexDirection="column" alignItems="center" width={columns}>
      <Words {...lookOf(badge)}>{cut(badge.name, columns - 1)}</Words>
      <Words bold>{grouped(score)}</Words>
      <Words tone={place === 1 ? 'yellow' : 'grey'} inverse bold>
        {[face(String(place)), ...new Array(rows - 1).fill(face(''))].join('\n')}
      </Words>
    </Box>
  );
}

/** Everyone, one under another, in as many columns as the rows call for. */
export function Finishers({ finishers, rowsTaken = 0 }: Props & { readonly rowsTaken?: number }) {
  const space = useContentSize('untitled');
  const across = finishers.length > space.rows - BOX.rows - rowsTaken ? 2 : 1;
  const columns = Math.floor((space.columns - BOX.columns + 2) / across) - 2;
  const scoreColumns = widest(finishers.map(({ score }) => grouped(score)));
  const placeColumns = finishers.some(({ place }) => place) ? 2 : 0;
  const spare = columns - placeColumns - scoreColumns - 1;
  const nameColumns = Math.min(MAX_NAME_LENGTH, spare, widest(finishers.map(({ badge }) => badge.name)));
  const noteColumns = widest(finishers.map(({ note }) => note));
  const noted = noteColumns + 2 <= spare - nameColumns;
  return (
    <Box flexDirection="column" flexWrap="wrap" columnGap={2} height={Math.ceil(finishers.length / across)}>
      {finishers.map(({ badge, seat, place, score, note }) => (
        <Words key={seat}>
          <Words tone="grey">{fitted(String(place), placeColumns)}</Words>
          <Words {...lookOf(badge)}>{fitted(badge.name, nameColumns)}</Words>
          <Words bold>{` ${fitted(grouped(score), scoreColumns, 'right')}`}</Words>
          {noted && <Words tone="grey">{`  ${fitted(note, noteColumns)}`}</Words>}
        </Words>
      ))}
    </Box>
  );
}

/** The first three on their steps, where there is room, and the rest below. */
export function Podium({ finishers }: Props) {
  const space = useContentSize('untitled');
  const [first, second, third, ...rest] = finishers;
  const rowsTaken = STEP.rows + 1;
  const spareRows = space.rows - BOX.rows - rowsTaken;
  if (spareRows < Math.ceil(rest.length / 2)) return <Finishers finishers={finishers} />;
  const columns = Math.min(STEP.columns, Math.floor((space.columns - BOX.columns) / 3));
  const roomy = spareRows - BANNER_ROWS >= Math.ceil(rest.length / 2);
  return (
    <>
      <Box alignItems="flex-end" marginBottom={1}>
        {[second, first, third].map((each) => each && <Step key={each.seat} finisher={each} columns={columns} />)}
      </Box>
      <Finishers finishers={rest} rowsTaken={rowsTaken + (roomy ? BANNER_ROWS : 0)} />
    </>
  );
}
