import { useState } from 'react';
import type { Area, Surface } from '../../../canvas/surface.js';
import type { MouseEvent } from '../../../terminal/events.js';
import type { Size } from '../../../terminal/port.js';
import { useLauncher } from '../../../ui/cabinet.js';
import { Canvas } from '../../../ui/canvas.js';
import { commonKeys } from '../../../ui/keymap.js';
import { Screen, useRoom } from '../../../ui/screen.js';
import { useAnswer } from '../../../ui/use-answer.js';
import { useKeys, useMouse } from '../../../ui/use-keys.js';
import { puzzle } from '../engine/modes.js';
import { LADDER_LENGTH, levelSetup, recipeFor } from '../engine/puzzle/ladder.js';
import { MOST_STARS, starRow, stars } from '../engine/puzzle/result.js';
import { describeSetup } from '../engine/setup.js';
import { levelStart } from './starts.js';

const ACROSS = 8;
const LADDER_ROWS = Math.ceil(LADDER_LENGTH / ACROSS);
/** The ladder's rows, and one for the endless levels that the mark has reached. */
const ROWS = LADDER_ROWS + 1;
const TILES = { boxed: { columns: 9, rows: 4 }, bare: { columns: 6, rows: 2 } };
/** The heading of the endless row, and the line about the marked level. */
const TEXT_ROWS = 2;

type ScoreOf = (level: number) => number | undefined;

function tilesOf(room: Size, marked: number): (Area & { readonly level: number })[] {
  const roomy = room.columns >= TILES.boxed.columns * ACROSS && room.rows >= TILES.boxed.rows * ROWS + TEXT_ROWS;
  const tile = roomy ? TILES.boxed : TILES.bare;
  const [left, top] = [(room.columns - tile.columns * ACROSS) >> 1, (room.rows - tile.rows * ROWS - TEXT_ROWS) >> 1];
  const endlessRow = Math.max(LADDER_ROWS, Math.floor((marked - 1) / ACROSS));
  return Array.from({ length: ROWS * ACROSS }, (_, index) => {
    const [across, down] = [index % ACROSS, Math.floor(index / ACROSS)];
    const endless = down === LADDER_ROWS;
    const level = (endless ? endlessRow : down) * ACROSS + across + 1;
    return { ...tile, level, column: left + across * tile.columns, row: top + down * tile.rows + (endless ? 1 : 0) };
  });
}

function paintTile(tile: Surface, level: number, score: number | undefined, marked: boolean): void {
  const boxed = tile.rows === TILES.boxed.rows;
  if (boxed) tile.border({ tone: marked ? 'yellow' : score === undefined ? 'greyDim' : 'greenDim' });
  const top = boxed ? 1 : 0;
  tile.centredText(top, marked ? `›${level}‹` : String(level), {
    tone: marked ? 'yellow' : 'plain',
    bold: marked,
    inverse: marked,
  });
  tile.centredText(top + 1, score === undefined ? '···' : starRow(score), {
    tone: score === undefined ? 'greyDim' : 'yellow',
  });
}

function describe(level: number, score: number | undefined): string {
  const setup = levelSetup(level);
  const best = score === undefined ? '' : ` · best: ${puzzle.ranking.format(score)}`;
  return `Level ${level}: ${describeSetup({ ...setup, level: undefined })}, par ${recipeFor(setup).par}${best}`;
}

function firstUnsolved(scoreOf: ScoreOf): number {
  let level = 1;
  while (scoreOf(level) !== undefined) level++;
  return level;
}

/** Every level is open. The mark starts on the first that is unsolved. */
export function Ladder() {
  const launcher = useLauncher();
  const room = useRoom();
  const bests = useAnswer(() => launcher.bests(puzzle), [launcher]);
  const scoreOf: ScoreOf = (level) => bests?.get(puzzle.ranking.table(levelSetup(level)));
  const [chosen, choose] = useState<number | null>(null);
  const marked = chosen ?? firstUnsolved(scoreOf);
  const tiles = tilesOf(room, marked);
  const play = (level: number) => {
    choose(null);
    launcher.play(levelStart(level));
  };
  const move = (by: number) => () => choose(marked + by >= 1 ? marked + by : marked);
  useKeys(commonKeys, {
    left: move(-1),
    right: move(1),
    up: move(-ACROSS),
    down: move(ACROSS),
    confirm: () => play(marked),
  });
  useMouse('clicks');

  const onMouse = ({ action, button, column, row }: MouseEvent) => {
    const within = (at: number, from: number, length: number) => at >= from && at < from + length;
    const hit = tiles.find((tile) => within(column, tile.column, tile.columns) && within(row, tile.row, tile.rows));
    if (hit && action === 'press' && button === 'left') play(hit.level);
  };
  const paint = (surface: Surface) => {
    for (const tile of tiles) paintTile(surface.part(tile), tile.level, scoreOf(tile.level), tile.level === marked);
    const { row = 0, rows = 0 } = tiles.at(-1) ?? {};
    surface.centredText(row - 1, 'Endless levels', { tone: 'grey' });
    surface.centredText(row + rows, describe(marked, scoreOf(marked)));
    return undefined;
  };
  const scores = Array.from({ length: LADDER_LENGTH }, (_, index) => scoreOf(index + 1));
  const earned = scores.reduce<number>((sum, score) => sum + (score === undefined ? 0 : stars(score)), 0);
  const { left, up, down, right, confirm } = commonKeys;
  return (
    <Screen
      title="Herding Cats: Puzzles"
      status={`★ ${earned} of ${LADDER_LENGTH * MOST_STARS}`}
      hints={[
        [confirm, 'play'],
        [[left, up, down, right], 'level'],
      ]}
      topic="cats"
    >
      <Canvas {...room} paint={paint} onMouse={onMouse} />
    </Screen>
  );
}
