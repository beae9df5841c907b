import type { Surface } from '../../../../../kit/canvas/surface.js';
import { textWidth } from '../../../../../kit/canvas/width.js';
import { grouped } from '../../../../../kit/rules/text/wording.js';
import { cut, fitted, widest } from '../../../../../kit/ui/fitted.js';
import { occupied, type SeatState, type SharedSnapshot } from '../../../engine/multiplayer/snapshot.js';
import { type Badge, lookOf } from '../roster.js';

interface Entry {
  readonly badge: Badge;
  readonly star: string;
  readonly figure: string;
}

const MAX_NAME_LENGTH = 16;

/** What must change before the scoreboard needs drawing again. */
export function entryInputs({ seats, round }: SharedSnapshot): unknown[] {
  return [round?.leader, ...seats.map((seat) => (round ? seat?.score : seat?.player.lives))];
}

/** Rivals with their scores, the best first; or a crew with their ships. */
export function entriesOf(snapshot: SharedSnapshot, badges: readonly Badge[]): Entry[] {
  const { round } = snapshot;
  const seats = occupied(snapshot).sort((a, b) => (round ? b.score - a.score : 0));
  const ships = ({ player: { lives } }: SeatState) => (lives > 3 ? `▲×${lives}` : '▲'.repeat(lives) || 'OUT');
  return seats.flatMap((seat) => {
    const badge = badges[seat.seat];
    const star = seat.seat === round?.leader ? '★' : '';
    return badge ? [{ badge, star, figure: round ? String(seat.score) : ships(seat) }] : [];
  });
}

/** Along the field's top edge. Names shrink to their tags, and then the last of the others are left out. */
export function drawScoreLine(line: Surface, all: readonly Entry[]): void {
  const textOf = (name: (badge: Badge) => string) => (entry: Entry) =>
    `${entry.star}${name(entry.badge)} ${entry.figure}`;
  const styles = [
    { text: textOf(({ name, tag, own }) => (own ? tag : cut(name, MAX_NAME_LENGTH))), gap: 3 },
    { text: textOf(({ tag }) => tag), gap: 2 },
    { text: textOf(({ initial }) => initial), gap: 2 },
    { text: textOf(({ initial }) => initial), gap: 1 },
  ];
  const widthIn = ({ text, gap }: (typeof styles)[number], entries: readonly Entry[]) =>
    entries.reduce((sum, entry) => sum + textWidth(text(entry)) + gap, 2 - gap);
  const style = styles.find((each) => widthIn(each, all) <= line.columns) ?? styles.at(-1);
  if (!style) return;
  const entries = [...all];
  while (widthIn(style, entries) > line.columns) {
    entries.splice(
      entries.findLastIndex(({ badge }) => !badge.own),
      1,
    );
  }

  const width = widthIn(style, entries);
  const start = (line.columns - width) >> 1;
  line.text(0, 0, '─'.repeat(line.columns), { tone: 'blueDim' });
  if (entries.length > 0) line.text(start, 0, ' '.repeat(width));
  entries.reduce((at, entry) => line.text(at, 0, style.text(entry), lookOf(entry.badge)) + style.gap, start + 1);
}

export function drawScoreColumn(panel: Surface, entries: readonly Entry[]): void {
  const figures = entries.map(({ figure }) => (/^\d+$/.test(figure) ? grouped(Number(figure)) : figure));
  const figureColumns = widest(figures);
  const longest = widest(entries.map(({ badge }) => badge.name));
  const nameColumns = Math.min(Math.max(longest, 8), panel.columns - figureColumns - 2);
  for (const [row, { badge, star }] of entries.entries()) {
    const name = fitted(badge.own ? badge.tag : badge.name, nameColumns);
    panel.text(0, row, star, { tone: 'yellow' });
    panel.text(1, row, `${name} ${fitted(figures[row] ?? '', figureColumns, 'right')}`, lookOf(badge));
  }
}
