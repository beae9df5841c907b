import type { Surface } from '../../../kit/canvas/surface.js';
import { HUES } from '../../../kit/canvas/tone.js';
import { cut } from '../../../kit/ui/fitted.js';
import type { Settings } from '../../../kit/ui/settings.js';

/** A sample moves for this long after a change, and then rests, so that an idle screen sends nothing. */
export const SAMPLE_SECONDS = 3;

export interface Sampled extends Settings {
  readonly name: string;
}

type Sample = (surface: Surface, settings: Sampled, seconds: number) => void;

const rings: Sample = (surface) => {
  const { width, height } = surface;
  const radius = Math.min(height / 2.6, width / 7);
  surface.pen('cyan').circle(width * 0.2, height / 2, radius * 0.6);
  surface.pen('violet').circle(width * 0.45, height / 2, radius * 0.8);
  surface.pen('orange').circle(width * 0.76, height / 2, radius);
};

const theme: Sample = (surface, settings, seconds) => {
  rings(surface.part({ column: 0, row: 0, columns: surface.columns, rows: surface.rows - 1 }), settings, seconds);
  const wide = Math.floor(surface.columns / HUES.length);
  const left = (surface.columns - wide * HUES.length + 1) >> 1;
  for (const [index, tone] of HUES.entries()) {
    surface.text(left + index * wide, surface.rows - 1, '█'.repeat(Math.max(1, wide - 1)), { tone });
  }
};

const calm: Sample = (surface, settings, seconds) => {
  const age = (seconds + 0.6) % 1;
  const { width, height } = surface;
  const [x, y] = [width / 2 + (settings.calm || age > 0.35 ? 0 : Math.sin(age * 60) * 3), height / 2];
  surface.pen('orange').circle(x, y, height / 5);
  if (settings.calm) return;
  surface.pen('yellow').circle(x, y, height * age * 0.85, 22);
  surface.pen('red').circle(x, y, height * age * 1.25, 15);
};

const mouse: Sample = (surface, settings, seconds) => {
  const middle = surface.rows >> 1;
  if (settings.mouse === 'off') {
    const end = surface.text((surface.columns >> 1) - 5, middle, 'seed ', { tone: 'grey' });
    surface.text(end, middle, 'k3x9p', { inverse: true });
  } else if (settings.mouse === 'clicks') {
    const done = Math.round((surface.columns - 5) * (0.2 + 0.15 * Math.floor(seconds)));
    const knob = surface.text(2, middle, `${'━'.repeat(done)}●`, { tone: 'cyan' });
    surface.text(knob, middle, '─'.repeat(surface.columns - knob - 2), { tone: 'greyDim' });
    surface.text(knob, middle + 1, '↖', { bold: true });
  } else {
    const [from, to] = [surface.width * 0.2, surface.width * 0.8];
    const y = (surface.height / 2) * (1 + 0.8 * Math.cos(seconds * 3));
    surface.pen('cyan').line(from, surface.height / 2, to, y);
    surface.text(Math.round(to / 2), Math.floor(y / 4), '↖', { bold: true });
  }
};

const watchable: Sample = (surface, settings) => {
  const middle = surface.rows >> 1;
  surface.centredText(middle - 1, `${cut(settings.name, surface.columns - 12)} is playing`, { bold: true });
  if (settings.watchable) surface.centredText(middle, '● open to watchers', { tone: 'green' });
  else surface.centredText(middle, '○ in private', { tone: 'grey' });
};

const bell: Sample = (surface, settings) => {
  const text = `${settings.bell ? '(( ! ))  ' : ''}A friend is here.`;
  surface.centredText((surface.rows - 1) >> 1, text, { tone: 'green', bold: true });
};

const name: Sample = (surface, settings) => {
  surface.centredText((surface.rows - 1) >> 1, `1  ${cut(settings.name, surface.columns - 18)}  9,999 points`, {
    tone: 'yellow',
    bold: true,
  });
};

/** A small picture of what a setting does. Theme and glyphs are applied to it as to everything else. */
export const SAMPLES: Partial<Record<string, Sample>> = { name, theme, glyphs: rings, calm, mouse, watchable, bell };
