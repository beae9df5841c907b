import { Box } from 'ink';
import { useState } from 'react';
import { useChoiceRows, useTouch } from '../../../../kit/ui/browser/use-touch.js';
import { Clickable } from '../../../../kit/ui/clickable.js';
import { useLauncher } from '../../../../kit/ui/game-screens.js';
import { useWork } from '../../../../kit/ui/hooks/use-work.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { Label, List, POINTER_COLUMNS } from '../../../../kit/ui/list/list.js';
import { useList } from '../../../../kit/ui/list/use-list.js';
import { Screen, useContentSize } from '../../../../kit/ui/screen.js';
import { useDirections } from '../../../../kit/ui/use-directions.js';
import { Paragraph, Words } from '../../../../kit/ui/words.js';
import { puzzle } from '../../engine/modes.js';
import { deal } from '../../engine/puzzle/dealing/deal.js';
import { starRow, stars } from '../../engine/puzzle/result.js';
import { describeHerd } from '../../engine/setup.js';
import type { CatsStart } from '../../starts.js';
import { fitsSample, Sample } from './sample.js';

interface Tile {
  readonly name: string;
  /** The player's best, if it is solved. */
  readonly score: number | undefined;
  start(): CatsStart;
}

export interface Row {
  readonly label: string;
  readonly tiles: readonly Tile[];
  /** Said under the list while the row is marked. */
  readonly about?: string;
}

interface Props {
  readonly title: string;
  readonly status: string;
  readonly rows: readonly Row[];
  /** The row and the tile that are marked until the player moves. */
  readonly first: readonly [row: number, tile: number];
  nameOf(start: CatsStart): string;
}

/** Under the list: a gap, the marked puzzle, and what its row has to say. */
const TEXT_ROWS = { least: 2, most: 5 };
const STARS_COLUMNS = 3;
const TOUCH_TILES = { most: 5, columns: 6 };

function faceOf({ name, score }: Tile, columns: number): string {
  if (score === undefined) return name;
  if (columns >= name.length + 1 + STARS_COLUMNS) return `${name} ${starRow(score)}`;
  return columns >= STARS_COLUMNS ? starRow(score) : `${stars(score)}★`;
}

/** Rows of puzzles to choose from, each with its stars, beside a picture of the marked one. */
export function PuzzleList(props: Props) {
  return <TileRows {...props} {...(useTouch() && brokenForThumbs(props))} />;
}

/** The same tiles in shorter rows, so that each is as wide as a thumb. */
function brokenForThumbs({ rows, first: [firstRow, firstTile] }: Props): Pick<Props, 'rows' | 'first'> {
  const parts = rows.map(({ label, tiles, about }) =>
    Array.from({ length: Math.ceil(tiles.length / TOUCH_TILES.most) }, (_, part) => ({
      label: part === 0 ? label : '',
      tiles: tiles.slice(part * TOUCH_TILES.most, (part + 1) * TOUCH_TILES.most),
      about,
    })),
  );
  const row = parts.slice(0, firstRow).flat().length + Math.floor(firstTile / TOUCH_TILES.most);
  return { rows: parts.flat(), first: [row, firstTile % TOUCH_TILES.most] };
}

function TileRows({ title, status, rows, first, nameOf }: Props) {
  const launcher = useLauncher();
  const [space, choiceRows] = [useContentSize(), useChoiceRows()];
  const [chosen, choose] = useState<number | null>(null);
  const list = useList(rows, { first: first[0] });
  const tiles = list.marked?.tiles ?? [];
  const across = Math.min(chosen ?? first[1], tiles.length - 1);
  const marked = tiles[across];
  const start = marked?.start();
  const dealt = useWork(function* () {
    return start && (yield* deal(start.seed ?? '', start.setup));
  }, start && `${start.seed} ${start.setup.deal}`);
  const move = (by: number) => () => choose(Math.max(0, Math.min(across + by, tiles.length - 1)));
  useDirections({ left: move(-1), right: move(1) });

  const labelColumns = Math.max(...rows.map(({ label }) => label.length)) + 1;
  const most = Math.max(...rows.map((row) => row.tiles.length));
  const named = Math.max(...rows.flatMap((row) => row.tiles.map(({ name }) => name.length)));
  const lead = POINTER_COLUMNS + labelColumns;
  const wide = named + STARS_COLUMNS + 2;
  const pitch =
    lead + most * wide <= space.columns * 0.6
      ? wide
      : Math.min(
          Math.max(named + 1, choiceRows > 1 ? TOUCH_TILES.columns : STARS_COLUMNS + 1),
          Math.floor((space.columns - lead) / most),
        );
  const columns = lead + most * pitch;
  const picture = { columns: Math.min(space.columns - columns - 2, space.rows * 3), rows: space.rows };
  const pictured = fitsSample(4, picture);
  const textRows = space.rows > rows.length + TEXT_ROWS.most || space.rows >= 20 ? TEXT_ROWS.most : TEXT_ROWS.least;

  const showTiles = (row: Row, isMarked: boolean) =>
    row.tiles.map((tile, index) => {
      const on = isMarked && index === across;
      return (
        <Clickable
          key={tile.name}
          name={
            choiceRows > 1
              ? `${nameOf(tile.start())} ${tile.score === undefined ? '' : starRow(tile.score)}`.trim()
              : undefined
          }
          onClick={() => play(tile)}
        >
          <Words>
            {on ? '›' : ' '}
            <Words tone={on || tile.score !== undefined ? 'yellow' : 'grey'} bold={on} inverse={on}>
              {faceOf(tile, pitch - 1).padEnd(pitch - 1)}
            </Words>
          </Words>
        </Clickable>
      );
    });
  function play(tile: Tile | undefined): void {
    if (tile) launcher.play(tile.start());
  }
  const best = marked?.score === undefined ? '' : ` · best: ${puzzle.ranking.format(marked.score)}`;
  const { left, up, down, right, confirm } = commonKeys;
  return (
    <Screen
      title={title}
      status={status}
      hints={[
        [confirm, 'play'],
        [[left, up, down, right], 'choose'],
      ]}
      topic="cats"
    >
      <Box height={space.rows} justifyContent="center" columnGap={1}>
        <Box
          width={pictured ? columns : Math.min(space.columns, Math.max(columns, 60))}
          flexDirection="column"
          justifyContent="center"
          flexShrink={0}
        >
          <List
            list={list}
            columns={columns}
            rows={Math.min(space.rows - textRows, 16 * choiceRows)}
            show={({ label }, on) => <Label marked={on}>{label.padEnd(labelColumns)}</Label>}
            beside={showTiles}
            previews
            onChoose={() => play(marked)}
          />
          <Box
            height={textRows}
            flexDirection="column"
            paddingLeft={1}
            paddingTop={textRows > TEXT_ROWS.least ? 1 : 0}
            overflow="hidden"
          >
            <Box flexShrink={0} flexDirection="column">
              {start && (
                <Paragraph
                  lead={`${nameOf(start)}:`}
                >{`${describeHerd(start.setup)}${dealt ? `, par ${dealt.par}` : ''}${best}`}</Paragraph>
              )}
              {textRows > TEXT_ROWS.least && <Paragraph tone="violet">{list.marked?.about}</Paragraph>}
            </Box>
          </Box>
        </Box>
        {pictured && <Sample snapshot={dealt && puzzle.start('', dealt).snapshot()} {...picture} />}
      </Box>
    </Screen>
  );
}
