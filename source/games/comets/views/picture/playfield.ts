import { letter } from '../../../../canvas/lettering.js';
import type { Area, Surface } from '../../../../canvas/surface.js';
import { textWidth } from '../../../../canvas/width.js';
import type { MatchState } from '../../../../core/match.js';
import type { Size } from '../../../../terminal/port.js';
import type { Field } from '../../engine/field.js';
import type { CometsSnapshot } from '../../engine/snapshot.js';
import { fitField, Lens } from './lens.js';
import { scatter } from './scatter.js';
import type { Scene } from './scene.js';
import { drawStatus, powerInWords } from './status.js';

/** Where the field goes in a view's room, leaving a cell for its edge all round and a line for the status. */
export function fieldArea(field: Field, room: Size): Area {
  const area = fitField(field, { columns: room.columns - 2, rows: room.rows - 3 });
  return { ...area, column: area.column + 1, row: area.row + 2 };
}

export interface Playfield {
  readonly scene: Scene;
  readonly state: MatchState<CometsSnapshot>;
  /** The game's time. */
  readonly seconds: number;
  /** Written into the bottom edge. */
  readonly caption: string;
  readonly calm: boolean;
}

/** The whole game screen but its keys: status line, edge and field. */
export function drawPlayfield(surface: Surface, playfield: Playfield, now: number): 'moving' | undefined {
  const { scene, state, seconds, caption, calm } = playfield;
  const { snapshot, outcome } = state;
  const area = fieldArea(snapshot.field, surface);
  const time = scene.time(now);
  const jolted = scene.jolted(time);

  const edge = surface.part({
    column: area.column - 1,
    row: area.row - 1,
    columns: area.columns + 2,
    rows: area.rows + 2,
  });
  edge.border({ tone: jolted ? 'red' : 'blueDim' });
  edge.text(Math.max(1, edge.columns - textWidth(caption) - 4), edge.rows - 1, ` ${caption} `, { tone: 'grey' });
  const power = powerInWords(snapshot);
  if (power) edge.text(2, edge.rows - 1, ` ${power} `, { tone: 'green', bold: true });
  const line = surface.part({ column: area.column - 1, row: area.row - 2, columns: edge.columns, rows: 1 });
  drawStatus(line, snapshot, seconds, calm);

  const field = surface.part(area, 'wrap');
  const shake = (axis: number) => (jolted ? Math.round(scatter(Math.floor(time * 20), axis) * 3 - 1.5) : 0);
  const moving = scene.draw(new Lens(field, snapshot.field, field.width, field.height, shake(0), shake(1)), time);
  if (outcome) {
    const words = outcome.won ? 'CLEAR!' : 'GAME OVER';
    letter(field.pen(outcome.won ? 'green' : 'red'), words, field.width / 2, field.height / 6, field.height / 6);
  }
  return moving;
}
