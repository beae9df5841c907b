import { type GlyphSet, glyphOf } from '../../../kit/canvas/glyphs.js';
import { Grid } from '../../../kit/canvas/grid.js';
import { Surface } from '../../../kit/canvas/surface.js';
import { textWidth } from '../../../kit/canvas/width.js';
import { dayAt } from '../../../kit/rules/seed.js';
import { counted, grouped } from '../../../kit/rules/text/wording.js';
import type { Board } from './boards.js';
import { isWorthCharting, paintChart } from './chart.js';
import type { Report } from './report.js';
import {
  type CrewBoard,
  crewTableInWords,
  type LadderBoard,
  ladderInWords,
  membersInWords,
  rungInWords,
} from './together.js';
import {
  aidedWinsInWords,
  careerInWords,
  nameOf,
  resultAndDetail,
  tableInWords,
  totalsInWords,
  unrankedNote,
} from './wording.js';

const CHART = { column: 0, row: 0, columns: 56, rows: 4 };

/** The report for a reader, with no colours or escape sequences. */
export function reportAsText(report: Report, glyphs: GlyphSet): string {
  const { player, stats, own, everyone, ladders, crews, recent } = report;
  const heading = ({ table }: Board) => `${tableInWords(table)} (${counted(table.games, 'game')})`;
  const place = (number: number) => `${number}.`.padStart(3);
  const leaderboard = (board: Board) => [
    `Everyone: ${heading(board)}`,
    ...aligned(
      board.rows.map(({ place: number, entry }) => [
        ...[place(number), resultAndDetail(entry), nameOf(entry), dayAt(entry.at)],
        entry.player === player ? '← you' : '',
      ]),
    ),
  ];
  const ladder = (board: LadderBoard) => [
    ladderInWords(board.ladder),
    ...aligned(
      board.rungs.map((rung) => [
        place(rung.place),
        grouped(rung.rating),
        rungInWords(rung),
        counted(rung.rounds, 'round'),
        rung.player === player ? '← you' : '',
      ]),
    ),
  ];
  const crewTable = (board: CrewBoard) => [
    crewTableInWords(board.table),
    ...aligned(
      board.crews.map(({ score, members, at }, index) => [
        place(index + 1),
        score.text,
        membersInWords(members),
        dayAt(at),
      ]),
    ),
  ];
  const ownTable = (board: Board) => [
    heading(board),
    ...aligned(
      board.rows.map((row) => [
        place(row.place),
        resultAndDetail(row.entry),
        dayAt(row.entry.at),
        `seed ${row.entry.seed}`,
      ]),
    ),
    ...chartOf(board),
  ];
  const mine = [
    [
      totalsInWords(stats),
      ...aligned(stats.byGame.map((career) => [career.title, careerInWords(career), aidedWinsInWords(career)])),
    ],
    ...own.map(ownTable),
    [
      'Recent games',
      ...aligned(
        recent.map((entry) => [dayAt(entry.at), tableInWords(entry), resultAndDetail(entry), unrankedNote(entry)]),
      ),
    ],
  ];
  const none = [['You have no scores yet. Finish a game, and it will be here.']];
  const sections = [
    ...everyone.map(leaderboard),
    ...ladders.map(ladder),
    ...crews.map(crewTable),
    ...(stats.games > 0 ? mine : none),
  ];
  const text = `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
  return text.replace(/[^\0-~\p{L}\p{M}]/gu, (sign) => glyphOf(sign.codePointAt(0) ?? 0, glyphs));
}

function chartOf({ scale, history }: Board): string[] {
  if (!isWorthCharting(history)) return [];
  const grid = new Grid(CHART.columns, CHART.rows);
  paintChart(new Surface(grid, CHART), history, scale);
  return [`  Your last ${history.length} games:`, ...grid.lines().map((line) => `  ${line}`.trimEnd())];
}

function aligned(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => textWidth(row[column] ?? '')));
  const padded = (cell: string, column: number) => cell + ' '.repeat(widthOf(column) - textWidth(cell));
  return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd());
}
