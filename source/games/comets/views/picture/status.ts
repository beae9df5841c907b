import type { Look } from '../../../../canvas/cell.js';
import type { Surface } from '../../../../canvas/surface.js';
import type { Hue } from '../../../../canvas/tone.js';
import { grouped } from '../../../../core/wording.js';
import { TICKS_PER_SECOND } from '../../engine/arcade/tuning.js';
import type { CometsSnapshot } from '../../engine/snapshot.js';
import { PICKUP_NAMES } from './small-fry.js';

const LABEL: Look = { tone: 'grey' };
const VALUE: Look = { bold: true };
/** Narrower than this, the status line leaves out its labels. */
const WORDY_COLUMNS = 72;

/** As in "1:05.3". */
export function clockTime(seconds: number): string {
  const tenths = Math.floor(seconds * 10 + 1e-6);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** What the status line shows, which changes far less often than the snapshot does. */
type Status =
  | readonly [mode: 'classic', tenths: number, left: number]
  | readonly [
      mode: 'arcade',
      score: number,
      multiplier: number,
      progress: number,
      wave: number,
      heart: string,
      shield: number,
      lives: number,
    ];

const GAUGE = 5;

export function statusOf({ arcade, comets }: CometsSnapshot, seconds: number, calm: boolean): Status {
  if (!arcade) return ['classic', Math.floor(seconds * 10 + 1e-6), comets.length];
  const { score, multiplier, multiplierProgress, wave, shieldCharge, lives } = arcade;
  // The cabinet's heartbeat, seen and not heard.
  const heart = calm || arcade.nextWaveIn > 0 ? '' : arcade.heartbeat % 1 < 0.5 ? '♥' : '·';
  return [
    'arcade',
    score,
    multiplier,
    Math.ceil(multiplierProgress * GAUGE),
    wave,
    heart,
    Math.ceil(shieldCharge * GAUGE),
    lives,
  ];
}

function gauge(line: Surface, column: number, full: number, hue: Hue): number {
  return line.text(line.text(column, 0, '■'.repeat(full), { tone: hue }), 0, '·'.repeat(GAUGE - full), LABEL);
}

/** The line above the field. It changes all the time, so it is painted and stays out of React. */
export function drawStatus(line: Surface, status: Status): void {
  if (status[0] === 'classic') {
    const [, tenths, left] = status;
    line.text(line.text(1, 0, 'TIME ', LABEL), 0, clockTime(tenths / 10), VALUE);
    line.text(line.text(line.columns - String(left).length - 13, 0, 'COMETS LEFT ', LABEL), 0, String(left), VALUE);
    return;
  }
  const [, score, multiplier, progress, wave, heart, shield, lives] = status;
  const wordy = line.columns >= WORDY_COLUMNS;
  const word = (column: number, text: string) => (wordy ? line.text(column, 0, text, LABEL) : column);
  let at = line.text(word(1, 'SCORE '), 0, grouped(score).padEnd(8), VALUE);
  gauge(line, line.text(at, 0, `×${multiplier} `, { tone: 'yellow', bold: true }), progress, 'yellow');

  at = line.text(line.text((line.columns >> 1) - 4, 0, 'WAVE ', LABEL), 0, String(wave), VALUE);
  line.text(at + 1, 0, heart, { tone: 'redDim' });

  at = gauge(line, word(line.columns - (wordy ? 19 : 12), 'SHIELD '), shield, 'green');
  line.text(at + 2, 0, (lives > 4 ? `▲×${lives}` : '▲'.repeat(lives)).padStart(4), { tone: 'cyan' });
}

/** The power in hand and its seconds left, for the field's edge. */
export function powerInWords({ arcade }: CometsSnapshot): string {
  return arcade?.power
    ? `${PICKUP_NAMES[arcade.power.kind]} ${Math.ceil(arcade.power.ticksLeft / TICKS_PER_SECOND)}`
    : '';
}
