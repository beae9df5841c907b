import { Backdrop } from '../../../../kit/canvas/backdrop.js';
import { nearestDot } from '../../../../kit/canvas/plotter.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
import { textWidth } from '../../../../kit/canvas/width.js';
import type { Painter } from '../../../../kit/terminal/compositor.js';
import type { Field } from '../../engine/field.js';
import type { CometsEvent, CometsSnapshot } from '../../engine/snapshot.js';
import { banner } from './effects.js';
import { layOut } from './layout.js';
import { Lens } from './lens.js';
import { drawNotes, type Note } from './notes.js';
import { scatter } from './scatter.js';
import type { Scene } from './scene.js';
import { drawStars, starShifts } from './stars.js';
import { drawStatusColumn, drawStatusLine, inputsOf } from './status.js';

/** The words around the field, each list with the most needed first. */
interface Captions {
  /** What is being played, as in "seed k3x9p". */
  readonly game: readonly string[];
  /** The aids that are on, as in "AUTO-FIRE". */
  readonly aids: readonly string[];
  /** Asked as often as the readings are, and shown right under the readings. */
  notes?(): readonly Note[];
}

/** The parts of a surface, which stay put until the screen is laid out again. */
function partsOf(surface: Surface, field: Field) {
  const layout = layOut(field, surface);
  const inside = surface.part(layout.field, 'wrap');
  const shifted = (x: number, y: number) => new Lens(inside, field, inside.width, inside.height, x, y);
  const boxed = layout.edge.rows > layout.field.rows;
  return {
    surface,
    layout,
    boxed,
    shifted,
    status: surface.part(layout.status),
    lens: shifted(0, 0),
  };
}

type Parts = ReturnType<typeof partsOf>;

const isNews = ({ type }: CometsEvent) => type !== 'fired';

const shake = (time: number, axis: number) => nearestDot(scatter(Math.floor(time * 20), axis) * 3 - 1.5);

/** The whole game screen but its keys: status, edge and field. */
export class Playfield {
  private parts: Parts | null = null;
  /** What stands still for many frames, apart from the status: the edge, the stars and the words round them. */
  private readonly scenery = new Backdrop();
  private readonly status = new Backdrop();
  /** What the words around the field keep clear of: the readings' rows, and the top edge's columns that the aids have. */
  private readonly taken = { rows: 0, columns: 0 };
  private notes: readonly Note[] = [];
  private steps = 0;
  private tenth = 0;
  private jolted = false;

  constructor(
    private readonly scene: Scene,
    private readonly captions: Captions,
  ) {}

  readonly paint: Painter = (surface, now) => {
    const { scene } = this;
    const { snapshot, steps, outcome } = scene.match.store.getState();
    const isLaidOut = this.parts?.surface === surface;
    if (!this.parts || !isLaidOut) this.parts = partsOf(surface, snapshot.field);
    const { parts } = this;
    const time = scene.time(now);
    const jolted = scene.jolted(time);

    // Nobody reads sixty times a second. While one quiet tick follows another, words and stars change by the tenth.
    const tenth = Math.floor(time * 10 + 1e-6);
    const isQuiet = isLaidOut && steps > this.steps && !outcome && !snapshot.events.some(isNews);
    if (isQuiet && tenth === this.tenth && jolted === this.jolted) {
      this.scenery.repeat(surface);
      this.status.repeat(parts.status);
    } else this.refresh(parts, jolted, scene.crowded(time));
    this.steps = steps;
    this.tenth = tenth;
    this.jolted = jolted;

    const moving = scene.draw(jolted ? parts.shifted(shake(time, 0), shake(time, 1)) : parts.lens, time);
    // With no edge above and below, the words lie on the field itself.
    if (!parts.boxed) this.drawWords(surface, parts, snapshot);
    if (!outcome) return moving;
    const plain = { text: outcome.won ? 'CLEAR!' : 'GAME OVER', won: outcome.won };
    drawEnding(parts.lens.surface, scene.mode.ending?.(scene.moment, outcome) ?? plain);
    return moving;
  };

  private refresh(parts: Parts, jolted: boolean, crowded: boolean): void {
    const { surface, layout, boxed, lens } = parts;
    const { mode, moment, travel } = this.scene;
    const readings = mode.status(moment);
    const shifts = crowded ? [] : starShifts(lens, travel);
    this.taken.rows = readings.length;
    this.notes = this.captions.notes?.() ?? [];

    const inputs: unknown[] = [jolted, crowded, ...shifts];
    if (mode.margins) inputs.push(...mode.margins.inputsOf(moment.snapshot));
    for (const { hue, wordings } of this.notes) inputs.push(hue, wordings[0]);
    this.scenery.paint(surface, inputs, (blank) => {
      this.drawEdge(blank.part(layout.edge), jolted, boxed);
      if (!crowded) drawStars(blank.part(layout.field), shifts);
      if (boxed) this.drawWords(blank, parts, moment.snapshot);
    });
    this.status.paint(parts.status, inputsOf(readings), (blank) => {
      if (blank.rows === 1) return drawStatusLine(blank, readings);
      drawStatusColumn(blank, readings);
      this.listCaptions(blank, readings.length);
    });
  }

  private drawWords(surface: Surface, { layout }: Parts, snapshot: CometsSnapshot): void {
    this.scene.mode.margins?.paint(surface, layout, snapshot);
    if (this.notes.length > 0) drawNotes(surface, layout, this.taken, this.notes);
  }

  private drawEdge(edge: Surface, jolted: boolean, boxed: boolean): void {
    this.taken.columns = 0;
    const look = { tone: jolted ? 'red' : 'blueDim' } as const;
    if (!boxed) {
      for (let row = 0; row < edge.rows; row++)
        for (const column of [0, edge.columns - 1]) edge.text(column, row, '│', look);
      return;
    }
    edge.border(look);
    const aids = fitted(this.captions.aids, edge.columns - 4);
    const game = fitted(this.captions.game, edge.columns - 4);
    // Where the bottom edge has no room for both, the aids move to the top.
    const aidsRow = textWidth(aids + game) > edge.columns - 5 ? 0 : edge.rows - 1;
    edge.text(Math.max(1, edge.columns - textWidth(game) - 2), edge.rows - 1, game, { tone: 'grey' });
    edge.text(2, aidsRow, aids, { tone: 'green' });
    if (aids && aidsRow === 0) this.taken.columns = 2 + textWidth(aids);
  }

  /** At the foot of the panel, as far as the readings leave room. */
  private listCaptions(panel: Surface, taken: number): void {
    const { aids, game } = this.captions;
    const shown = [...aids, ...game].slice(0, Math.max(0, panel.rows - taken));
    for (const [index, text] of shown.entries())
      panel.text(0, panel.rows - shown.length + index, text, { tone: index < aids.length ? 'green' : 'grey' });
  }
}

/** The first caption, and as many more as fit. */
function fitted(captions: readonly string[], columns: number): string {
  const text = captions.length > 0 ? ` ${captions.join(' · ')} ` : '';
  return textWidth(text) > columns && captions.length > 1 ? fitted(captions.slice(0, -1), columns) : text;
}

function drawEnding(field: Surface, { text, won }: { readonly text: string; readonly won: boolean }): void {
  // On a clear band, since lettering and rocks are both made of lines.
  const [row, columns] = [Math.floor(field.rows / 12), field.columns];
  field.part({ column: 0, row, columns, rows: Math.ceil(field.rows / 4) + 1 - row }).fill('plain');
  banner(field, text, won ? 'green' : 'red', field.height / 6);
}
