import type { Look } from '../../../../canvas/cell.js';
import type { Surface } from '../../../../canvas/surface.js';
import type { Hue } from '../../../../canvas/tone.js';
import { TICKS_PER_SECOND } from '../../engine/arcade/tuning.js';
import type { ArcadeState, CometsSnapshot } from '../../engine/snapshot.js';
import { PICKUP_NAMES } from './small-fry.js';

const LABEL: Look = { tone: 'grey' };
const VALUE: Look = { bold: true };
/** Narrower than this, the status line leaves out its labels. */
const WORDY_COLUMNS = 72;

export function withCommas(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** As in "1:05.3". */
export function clockTime(seconds: number): string {
  const tenths = Math.floor(seconds * 10 + 1e-6);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

function gauge(line: Surface, column: number, share: number, hue: Hue): number {
  const full = Math.ceil(share * 5);
  return line.text(line.text(column, 0, '■'.repeat(full), { tone: hue }), 0, '·'.repeat(5 - full), LABEL);
}

function arcadeStatus(line: Surface, arcade: ArcadeState, calm: boolean): void {
  const word = (column: number, text: string) =>
    line.columns < WORDY_COLUMNS ? column : line.text(column, 0, text, LABEL);
  let at = line.text(word(1, 'SCORE '), 0, withCommas(arcade.score).padEnd(8), VALUE);
  at = line.text(at, 0, `×${arcade.multiplier} `, { tone: 'yellow', bold: true });
  gauge(line, at, arcade.multiplierProgress, 'yellow');

  at = line.text((line.columns >> 1) - 4, 0, 'WAVE ', LABEL);
  at = line.text(at, 0, String(arcade.wave), VALUE);
  // The cabinet's heartbeat, seen and not heard.
  if (!calm && arcade.nextWaveIn === 0)
    line.text(at + 1, 0, arcade.heartbeat % 1 < 0.5 ? '♥' : '·', { tone: 'redDim' });

  const ships = arcade.lives > 4 ? `▲×${arcade.lives}` : '▲'.repeat(arcade.lives);
  at = gauge(
    line,
    word(line.columns - (line.columns < WORDY_COLUMNS ? 12 : 19), 'SHIELD '),
    arcade.shieldCharge,
    'green',
  );
  line.text(at + 2, 0, ships.padStart(4), { tone: 'cyan' });
}

/** The line above the field. It changes with every tick, so it is painted and stays out of React. */
export function drawStatus(line: Surface, { arcade, comets }: CometsSnapshot, seconds: number, calm: boolean): void {
  if (arcade) {
    arcadeStatus(line, arcade, calm);
    return;
  }
  line.text(line.text(1, 0, 'TIME ', LABEL), 0, clockTime(seconds), VALUE);
  const left = String(comets.length);
  line.text(line.text(line.columns - left.length - 13, 0, 'COMETS LEFT ', LABEL), 0, left, VALUE);
}

/** The power in hand and its seconds left, for the field's edge. */
export function powerInWords({ arcade }: CometsSnapshot): string | null {
  return arcade?.power
    ? `${PICKUP_NAMES[arcade.power.kind]} ${Math.ceil(arcade.power.ticksLeft / TICKS_PER_SECOND)}`
    : null;
}
