import type { Surface } from '../../../kit/canvas/surface.js';
import { HUES, type Hue } from '../../../kit/canvas/tone.js';
import { cut } from '../../../kit/ui/fitted.js';
import type { Settings } from '../../../kit/ui/settings.js';
import type { Choice } from '../preferences.js';

/** A sample moves for this long after a change, and then rests, so that an idle screen sends nothing. */
export const SAMPLE_SECONDS = 3;

export interface Sampled extends Settings {
  readonly name: string;
}

type Sample = (surface: Surface, settings: Sampled, seconds: number) => void;

// Outlines, as each corner's angle in turns and its distance from the centre.
type Outline = readonly (readonly [turns: number, reach: number])[];
const SHIP: Outline = [
  [0, 1],
  [0.39, 1],
  [0.5, 0.4],
  [0.61, 1],
];
const ROCK: Outline = [1, 0.8, 1, 0.9, 0.65, 1, 0.85, 1, 0.7].map((reach, corner) => [corner / 9, reach]);

function outline(
  surface: Surface,
  shape: Outline,
  hue: Hue,
  at: { x: number; y: number; size: number; turn?: number },
) {
  const corners = shape.map(([turns, reach]) => {
    const angle = (turns + (at.turn ?? 0)) * 2 * Math.PI;
    return [at.x + Math.cos(angle) * reach * at.size, at.y + Math.sin(angle) * reach * at.size] as const;
  });
  for (const [index, from] of corners.entries()) surface.pen(hue).line(...from, ...(corners.at(index - 1) ?? from));
}

/** A ship on the left and a comet on the right, and how large each is drawn. */
function stage({ width, height }: Surface, shift = 0) {
  const [y, size] = [height / 2, Math.min(height / 2.6, width / 7)];
  return { ship: { x: width * 0.16 + shift, y, size: size * 0.6 }, rock: { x: width * 0.8 + shift, y, size } };
}

const duel: Sample = (surface) => {
  const { ship, rock } = stage(surface);
  outline(surface, SHIP, 'cyan', ship);
  outline(surface, ROCK, 'orange', rock);
  outline(surface, ROCK, 'violet', { x: surface.width / 2, y: rock.y * 0.6, size: rock.size / 2, turn: 0.3 });
};

const theme: Sample = (surface, settings, seconds) => {
  duel(surface.part({ column: 0, row: 0, columns: surface.columns, rows: surface.rows - 1 }), settings, seconds);
  const wide = Math.floor(surface.columns / HUES.length);
  const left = (surface.columns - wide * HUES.length + 1) >> 1;
  for (const [index, tone] of HUES.entries()) {
    surface.text(left + index * wide, surface.rows - 1, '█'.repeat(Math.max(1, wide - 1)), { tone });
  }
};

const calm: Sample = (surface, settings, seconds) => {
  const age = (seconds + 0.6) % 1;
  const { ship, rock } = stage(surface, settings.calm || age > 0.35 ? 0 : Math.sin(age * 60) * 3);
  outline(surface, SHIP, 'cyan', ship);
  for (const side of [-1, 1]) {
    outline(surface, ROCK, 'orange', {
      x: rock.x,
      y: rock.y + side * rock.size * (0.3 + age / 2),
      size: rock.size / 2,
    });
  }
  if (settings.calm) return;
  surface.pen('yellow').circle(rock.x, rock.y, rock.size * age * 2.2, 22);
  surface.pen('red').circle(rock.x, rock.y, rock.size * age * 3.2, 15);
};

const autoFire: Sample = (surface, settings, seconds) => {
  const { ship, rock } = stage(surface);
  outline(surface, SHIP, 'cyan', ship);
  outline(surface, ROCK, 'orange', rock);
  if (!settings.autoFire) return;
  const first = ship.x + ship.size + 2 + ((seconds * 40) % 9);
  for (let x = first; x < rock.x - rock.size - 2; x += 9) surface.pen('yellow').line(x, ship.y, x + 2, ship.y);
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
    const { ship, rock } = stage(surface);
    const y = rock.y * (1 + 0.8 * Math.cos(seconds * 3));
    outline(surface, SHIP, 'cyan', { ...ship, turn: Math.atan2(y - ship.y, rock.x - ship.x) / (2 * Math.PI) });
    surface.text(Math.round(rock.x / 2), Math.floor(y / 4), '↖', { bold: true });
  }
};

const ghost: Sample = (surface, settings) => {
  const { ship, rock } = stage(surface);
  if (settings.ghost) outline(surface, SHIP, 'grey', { ...ship, x: (ship.x + rock.x) / 2 });
  outline(surface, SHIP, 'cyan', ship);
  outline(surface, ROCK, 'orange', rock);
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

/** A small picture of what each setting does. Theme and glyphs are applied to it as to everything else. */
export const SAMPLES: Record<Exclude<Choice, 'pad'> | 'name', Sample> = {
  name,
  theme,
  glyphs: duel,
  calm,
  autoFire,
  mouse,
  ghost,
  watchable,
  bell,
};
