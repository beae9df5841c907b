import type { Surface } from '../../../kit/canvas/surface.js';
import { textWidth } from '../../../kit/canvas/width.js';
import type { MouseEvent } from '../../../kit/terminal/events.js';
import { useChoiceRows } from '../../../kit/ui/browser/use-touch.js';
import { Canvas } from '../../../kit/ui/canvas.js';
import { fitted } from '../../../kit/ui/fitted.js';
import { useTerminal } from '../../../kit/ui/session.js';
import { durationOf } from './duration.js';
import type { ReplayPlayer } from './replay-player.js';
import { speedInWords } from './speeds.js';

/** As in " Paused 1/4× ". */
const STATE_COLUMNS = 14;
const SHORTEST_TRACK = 24;
/** In a narrower terminal the time gives up its words to the track. */
const WORDY_COLUMNS = 50;

/** The bar under a replay. It moves with every step, so it is painted. */
export function SeekBar({ playback, title }: { readonly playback: ReplayPlayer; readonly title: string }) {
  const { columns } = useTerminal('size');
  const rows = useChoiceRows();
  const middle = rows >> 1;
  const { game, replay, store, skip } = playback;
  const whole = durationOf(replay.steps, game);
  const timeAt = (step: number) => {
    const now = durationOf(step, game).padStart(whole.length);
    if (columns < WORDY_COLUMNS) return ` ${now}/${whole} `;
    return ` ${game.pace.by === 'turn' ? 'move ' : ''}${now} of ${whole} `;
  };
  const space = columns - STATE_COLUMNS - timeAt(0).length;
  const titleColumns = Math.max(0, Math.min(textWidth(title) + 2, space - SHORTEST_TRACK));
  const track = Math.max(2, space - titleColumns);

  const paint = (line: Surface): undefined => {
    const { position, playing, speed, seeking } = store.getState();
    const ended = position === replay.steps;
    const state = playing ? '▶ Play' : ended ? '■ End' : 'Paused';
    line.text(1, middle, seeking === undefined ? state : `… ${Math.floor(seeking * 100)}%`, {
      tone: playing ? 'green' : 'yellow',
      bold: true,
    });
    line.text(8, middle, speedInWords(speed).padStart(4), { bold: speed !== 1 });
    const knob = Math.round((position / Math.max(1, replay.steps)) * (track - 1));
    let at = line.text(STATE_COLUMNS, middle, '━'.repeat(knob), { tone: 'cyan' });
    at = line.text(at, middle, '●', { tone: 'cyan', bold: true });
    at = line.text(at, middle, '─'.repeat(track - 1 - knob), { tone: 'greyDim' });
    at = line.text(at, middle, timeAt(position));
    line.text(at + 1, middle, fitted(title, titleColumns - 2), { tone: 'grey' });
  };

  const onMouse = ({ action, button, column, row }: MouseEvent) => {
    if (action === 'release') return;
    if (button === 'wheelUp' || button === 'wheelDown') playback.goBy(button === 'wheelUp' ? -skip : skip);
    if (button !== 'left' || row < 0 || row >= rows) return;
    if (action === 'press' && column < STATE_COLUMNS - 1) playback.toggle();
    else playback.goTo(((column - STATE_COLUMNS) / (track - 1)) * replay.steps);
  };

  return <Canvas columns={columns} rows={rows} paint={paint} watch={store} onMouse={onMouse} />;
}
