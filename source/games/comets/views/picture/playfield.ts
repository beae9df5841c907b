import { Backdrop } from '../../../../canvas/backdrop.js';
import { letter } from '../../../../canvas/lettering.js';
import type { Area, Surface } from '../../../../canvas/surface.js';
import { textWidth } from '../../../../canvas/width.js';
import { ticksPerSecond } from '../../../../core/game.js';
import type { Painter } from '../../../../terminal/compositor.js';
import type { Size } from '../../../../terminal/port.js';
import type { Field } from '../../engine/field.js';
import { fitField, Lens } from './lens.js';
import { scatter } from './scatter.js';
import type { Scene } from './scene.js';
import { drawStatus, powerInWords, statusOf } from './status.js';

const NARROWEST_STATUS = 34;

/** Where the field goes in a view's room, leaving a cell for its edge all round and a line for the status. */
export function fieldArea(field: Field, room: Size): Area {
  const area = fitField(field, { columns: room.columns - 2, rows: room.rows - 3 });
  return { ...area, column: area.column + 1, row: area.row + 2 };
}

/** The parts of a surface, which stay put until the screen is laid out again. */
function partsOf(surface: Surface, field: Field) {
  const area = fieldArea(field, surface);
  const frame = { column: area.column - 1, row: area.row - 1, columns: area.columns + 2, rows: area.rows + 2 };
  const columns = Math.max(frame.columns, NARROWEST_STATUS);
  const inside = surface.part(area, 'wrap');
  const shifted = (x: number, y: number) => new Lens(inside, field, inside.width, inside.height, x, y);
  const line = surface.part({ column: (surface.columns - columns) >> 1, row: frame.row - 1, columns, rows: 1 });
  return { surface, line, shifted, edge: surface.part(frame), lens: shifted(0, 0) };
}

const shake = (time: number, axis: number) => Math.round(scatter(Math.floor(time * 20), axis) * 3 - 1.5);

/** The whole game screen but its keys: status line, edge and field. */
export class Playfield {
  private parts: ReturnType<typeof partsOf> | null = null;
  private readonly edge = new Backdrop();
  private readonly status = new Backdrop();

  /** The caption is written into the bottom edge. */
  constructor(
    private readonly scene: Scene,
    private readonly caption: string,
  ) {}

  readonly paint: Painter = (surface, now) => {
    const { scene } = this;
    const { snapshot, steps, outcome } = scene.match.store.getState();
    if (this.parts?.surface !== surface) this.parts = partsOf(surface, snapshot.field);
    const { edge, line, lens, shifted } = this.parts;
    const time = scene.time(now);
    const jolted = scene.jolted(time);

    const power = powerInWords(snapshot);
    this.edge.paint(edge, [jolted, power], (blank) => this.drawEdge(blank, jolted, power));
    const status = statusOf(snapshot, steps / ticksPerSecond(scene.match.game), scene.taste().calm);
    this.status.paint(line, status, (blank) => drawStatus(blank, status));

    const moving = scene.draw(jolted ? shifted(shake(time, 0), shake(time, 1)) : lens, time);
    if (outcome) drawEnding(lens.surface, outcome.won);
    return moving;
  };

  private drawEdge(edge: Surface, jolted: boolean, power: string): void {
    edge.border({ tone: jolted ? 'red' : 'blueDim' });
    edge.text(Math.max(1, edge.columns - textWidth(this.caption) - 4), edge.rows - 1, ` ${this.caption} `, {
      tone: 'grey',
    });
    if (power) edge.text(2, edge.rows - 1, ` ${power} `, { tone: 'green', bold: true });
  }
}

function drawEnding(field: Surface, won: boolean): void {
  // On a clear band, since lettering and rocks are both made of lines.
  const [row, columns] = [Math.floor(field.rows / 12), field.columns];
  field.part({ column: 0, row, columns, rows: Math.ceil(field.rows / 4) + 1 - row }).fill('plain');
  letter(
    field.pen(won ? 'green' : 'red'),
    won ? 'CLEAR!' : 'GAME OVER',
    field.width / 2,
    field.height / 6,
    field.height / 6,
  );
}
