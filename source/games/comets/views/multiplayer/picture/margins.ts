import { Backdrop } from '../../../../../kit/canvas/backdrop.js';
import type { Surface } from '../../../../../kit/canvas/surface.js';
import { textWidth } from '../../../../../kit/canvas/width.js';
import type { SharedSnapshot } from '../../../engine/multiplayer/snapshot.js';
import type { FieldLayout } from '../../picture/layout.js';
import type { MarginPicture } from '../../picture/mode-picture.js';
import { currentDeed, deedInWords, type Line, rescueInWords } from '../kill-feed.js';
import type { Roster } from '../roster.js';
import { drawScoreColumn, drawScoreLine, entriesOf, entryInputs } from './scoreboard.js';

const PANEL = { narrowest: 16, widest: 26 };
/** Columns at each end of the field's bottom edge that its captions may take. */
const CAPTION_COLUMNS = 21;

/** The scoreboard and the line of news: in the field's edges, or beside it where there is room. */
export class Margins implements MarginPicture<SharedSnapshot> {
  private readonly scoreboard = new Backdrop();
  private news: { readonly about: readonly unknown[]; readonly line: Line } | null = null;

  constructor(private readonly roster: Roster) {}

  inputsOf(snapshot: SharedSnapshot): unknown[] {
    const { waiting, deed } = this.newsIn(snapshot);
    return [this.roster.all, waiting?.seat, deed, ...entryInputs(snapshot)];
  }

  paint(surface: Surface, { edge, field }: FieldLayout, snapshot: SharedSnapshot): void {
    const badges = this.roster.all;
    const inputs = [badges, ...entryInputs(snapshot)];
    const entries = () => entriesOf(snapshot, badges);
    const boxed = edge.rows > field.rows;
    const beside = edge.column + edge.columns + 1;
    const columns = Math.min(PANEL.widest, surface.columns - beside - 1);
    const top = { column: field.column, row: edge.row, columns: field.columns, rows: 1 };
    if (columns >= PANEL.narrowest) {
      const panel = surface.part({ column: beside, row: field.row, columns, rows: field.rows });
      this.scoreboard.paint(panel, inputs, (blank) => drawScoreColumn(blank, entries()));
    } else if (boxed) {
      this.scoreboard.paint(surface.part(top), inputs, (blank) => drawScoreLine(blank, entries()));
    }
    this.paintNews(surface.part({ ...top, row: edge.row + edge.rows - 1 }), snapshot, boxed);
  }

  private paintNews(row: Surface, snapshot: SharedSnapshot, boxed: boolean): void {
    const line = this.lineOf(snapshot, row.columns - 2);
    if (!line) return;
    const text = ` ${line.text} `;
    const crowded = textWidth(text) > row.columns - 2 * CAPTION_COLUMNS;
    if (boxed && crowded) row.text(0, 0, '─'.repeat(row.columns), { tone: 'blueDim' });
    row.centredText(0, text, { tone: line.hue, bold: line.hue !== undefined });
  }

  /** A pilot who is out comes before any deed. */
  private newsIn(snapshot: SharedSnapshot) {
    const badges = this.roster.all;
    const out = snapshot.seats.filter((seat) => seat?.beacon);
    const canBeSaved = snapshot.seats.some((seat) => seat && !seat.beacon);
    const waiting = canBeSaved ? (out.find((seat) => seat && badges[seat.seat]?.own) ?? out[0]) : null;
    return { waiting, deed: waiting ? undefined : currentDeed(snapshot, badges) };
  }

  private lineOf(snapshot: SharedSnapshot, columns: number): Line | null {
    const badges = this.roster.all;
    const { waiting, deed } = this.newsIn(snapshot);
    const about = [badges, columns, waiting?.seat, deed];
    if (this.news?.about.every((each, index) => each === about[index])) return this.news.line;
    const line = waiting ? rescueInWords(waiting, badges, columns) : deed && deedInWords(deed, badges, columns);
    this.news = line ? { about, line } : null;
    return line ?? null;
  }
}
