import type { Surface } from '../../../kit/canvas/surface.js';
import { herded } from '../engine/move-rule.js';
import type { CatsSnapshot } from '../engine/snapshot.js';
import { paintBoard } from './picture/board.js';
import { castOf } from './picture/cast.js';
import { type Herd, TRAVEL_MS, type Travel } from './picture/herd.js';
import type { Lawn } from './picture/lawn.js';
import type { BoardLayout } from './picture/layout.js';
import { coachBlocks } from './words/coaching.js';
import { footer } from './words/footer.js';
import { aside, chestNote, legend, thingRules } from './words/legend.js';
import { heading, type PanelInput, progress, rollTable, scorecard } from './words/panel.js';
import { type Block, paintBlocks } from './words/prose.js';
import { type ResultText, result } from './words/result.js';

/** All that one frame of a game shows. */
export interface Scene extends Pick<Herd, 'glyphs' | 'calm'>, ResultText, Omit<PanelInput, 'columns'> {
  readonly travel: Travel<CatsSnapshot> | null;
}

/** A cat in a lower square than this is only a face. */
const CHEST_ROWS = 3;
/** How long a round shows a finished deal before the next. */
const DEAL_OVER_MS = TRAVEL_MS + 500;

function panel(page: PanelInput, scene: Scene, lawn: Lawn): Block[] {
  const { snapshot, insight } = page;
  if (herded(scene.snapshot.cats)) return [heading(page), ...result(page, scene)];
  const top = [heading(page), ...progress(page), ...scorecard(page)];
  if (snapshot.puzzle)
    return [...top, aside(page), rollTable(page, snapshot.puzzle), ...thingRules(page, scene.glyphs), ...legend(page)];
  if (insight.coaching) return [...top, ...coachBlocks(page, insight.coaching)];
  const chests = snapshot.turn > 0 && lawn.inside(1).rows >= CHEST_ROWS ? [chestNote(page)] : [];
  return [...top, ...legend(page), aside(page), ...chests];
}

export function paintScene(surface: Surface, layout: BoardLayout, scene: Scene): 'moving' | undefined {
  const { lawn } = layout;
  const { insight, calm, glyphs } = scene;
  const travel = insight.sketch ? null : scene.travel;
  const page = { ...scene, snapshot: insight.sketch ?? scene.snapshot };
  const elapsed = travel?.elapsedMs ?? Number.POSITIVE_INFINITY;
  const lingering = elapsed < DEAL_OVER_MS ? scene.snapshot.round?.finished : null;
  const snapshot = { ...page.snapshot, ...lingering };
  const pen = herded(scene.snapshot.cats) ? snapshot.cats[0] : undefined;
  const cheering = herded(snapshot.cats) && elapsed >= TRAVEL_MS;
  const moving = paintBoard(surface, lawn, {
    snapshot,
    glyphs,
    calm,
    cheering,
    cast: castOf(snapshot, cheering),
    travel: travel && { ...travel, from: castOf(travel.from) },
    cursor: insight.selected,
    foreseen: insight.foreseen,
    pencil: Boolean(scene.input?.pencil),
    coaching: lingering ? null : insight.coaching,
    goal: insight.hints[0]?.meeting,
    win: pen === undefined ? pen : { pen, banner: [pen, snapshot.dog ?? pen] },
  });
  paintBlocks(surface, layout.panels, panel({ ...page, columns: layout.panels[0].columns }, scene, lawn), 'airy');
  paintBlocks(surface, [layout.footer], footer({ ...page, columns: layout.footer.columns }), 'close');
  return lingering || moving ? 'moving' : undefined;
}
