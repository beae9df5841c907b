import type { Surface } from '../../../../kit/canvas/surface.js';
import type { DuelSnapshot } from '../../engine/duel/duel-engine.js';
import { homeAt, moverOf, movesAfter } from '../../engine/duel/rules.js';
import type { CatMove } from '../../engine/move-rule.js';
import { paintBanner, paintConfetti } from '../picture/cheer.js';
import { paintGround } from '../picture/ground.js';
import { CHEER_MS, TRAVEL_MS } from '../picture/herd.js';
import type { BoardLayout } from '../picture/layout.js';
import { paintArrivals, paintPaths } from '../picture/paths.js';
import { paintBlocks } from '../words/prose.js';
import { SLIM_COLUMNS } from './layout.js';
import { type DuelPanelInput, panel, players } from './panel.js';
import { type Field, paintAnimals, paintHomes } from './picture.js';
import { status } from './status.js';

/** All that one frame of a duel shows. */
export type Scene = Field & Omit<DuelPanelInput, 'columns' | 'foreseen'>;

/** Where each cat would end, if the dog to move can take the square. One that is home sits tight. */
function foresee(snapshot: DuelSnapshot, dog: number | null): CatMove[] {
  if (dog === null || !snapshot.legal.includes(dog)) return [];
  const moves = movesAfter(snapshot, dog, snapshot.rolls[0] ?? []);
  return snapshot.cats.map((square, cat) => moves[cat] ?? { from: square, to: square, roll: null, reason: 'boxed' });
}

export function paintScene(
  surface: Surface,
  { lawn, panels, footer }: BoardLayout,
  scene: Scene,
): 'moving' | undefined {
  const { snapshot, company, input, travel, calm, glyphs } = scene;
  const { cats, dogs, legal, ending } = snapshot;
  const elapsed = travel?.elapsedMs ?? Number.POSITIVE_INFINITY;
  const cursor = ending ? null : input.cursor;
  const foreseen = foresee(snapshot, cursor);
  // The paths start from where the cats have come to rest.
  const paths = elapsed < TRAVEL_MS ? [] : foreseen;

  const markings = { snapshot: { cats, legal, dog: dogs[moverOf(snapshot)] }, glyphs, cursor };
  const ground = paintHomes(surface, lawn, snapshot, paintGround(surface, lawn, markings));
  const brought = ending?.resigned.length === 0 ? cats.filter((cat) => homeAt(cat) === ending.winner) : [];
  const [pen] = company.seats.some((seat) => seat === ending?.winner) ? brought : [];
  if (pen !== undefined && elapsed >= TRAVEL_MS) {
    paintConfetti(surface, lawn, pen, calm ? CHEER_MS : elapsed - TRAVEL_MS, ground);
    if (company.seats.length === 1) paintBanner(surface, lawn, [...cats, ...dogs], glyphs);
  }
  paintPaths(surface, lawn, paths, ground);
  paintAnimals(surface, lawn, scene, ground);
  paintArrivals(surface, lawn, paths);

  const beside = { ...scene, foreseen, columns: panels[0].columns };
  const under = { ...beside, columns: footer.columns };
  const slim = beside.columns <= SLIM_COLUMNS;
  paintBlocks(surface, panels, [...panel(beside), ...(footer.rows > 0 || slim ? [] : [status(beside)])], 'airy');
  paintBlocks(surface, [footer], [status(under), ...(slim ? [players(under)] : [])], 'close');
  if (slim && footer.rows === 0 && (ending || input.remark || input.typed !== null)) {
    // The least terminal has no line to spare, so what cannot wait is written on the board's last rail.
    const rail = { ...lawn.area, row: lawn.area.rows - 1, rows: 1 };
    paintBlocks(surface, [rail], [status({ ...beside, columns: rail.columns })], 'close');
  }
  return elapsed < TRAVEL_MS + (pen === undefined || calm ? 0 : CHEER_MS) ? 'moving' : undefined;
}
