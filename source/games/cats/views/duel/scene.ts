import type { Surface } from '../../../../kit/canvas/surface.js';
import type { DuelSnapshot } from '../../engine/duel/duel-engine.js';
import { homeAt, moverOf, movesAfter, sideOf } from '../../engine/duel/rules.js';
import type { CatMove } from '../../engine/move-rule.js';
import { paintBoard } from '../picture/board.js';
import type { Herd, Travel } from '../picture/herd.js';
import type { BoardLayout } from '../picture/layout.js';
import { paintBlocks } from '../words/prose.js';
import { SLIM_COLUMNS } from './layout.js';
import { type DuelPanelInput, panel, players } from './panel.js';
import { castOf, HUES, homeOn } from './picture.js';
import { status } from './status.js';

/** All that one frame of a duel shows. */
export interface Scene extends Pick<Herd, 'glyphs' | 'calm'>, Omit<DuelPanelInput, 'columns' | 'foreseen'> {
  readonly travel: Travel<DuelSnapshot> | null;
}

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
  const cursor = ending ? null : input.cursor;
  const foreseen = foresee(snapshot, cursor);
  const you = company.seats.length === 1 ? sideOf(company.seats[0] ?? 0) : undefined;
  // Two at one keyboard, and those who watch, follow the dog that is to move.
  const own = you ?? moverOf(snapshot);
  const hasWon = ending?.resigned.length === 0 && company.seats.some((seat) => seat === ending.winner);
  const pen = hasWon ? cats.find((cat) => homeAt(cat) === ending.winner) : undefined;
  const moving = paintBoard(surface, lawn, {
    snapshot: { cats, legal, dog: dogs.find((dog) => homeAt(dog) !== null) ?? dogs[own] },
    glyphs,
    calm,
    cursor,
    foreseen,
    homeOn,
    own: { square: dogs[own], hue: HUES[own] },
    cast: castOf(snapshot, you),
    travel: travel && { ...travel, from: castOf(travel.from, you) },
    win: pen === undefined ? pen : { pen, banner: you === undefined ? null : [...cats, ...dogs] },
  });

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
  return moving ? 'moving' : undefined;
}
