import type { Surface } from '../../../kit/canvas/surface.js';
import { herded } from '../engine/move-rule.js';
import type { CatsSnapshot } from '../engine/snapshot.js';
import { paintBanner, paintConfetti } from './picture/cheer.js';
import { paintGround } from './picture/ground.js';
import { CHEER_MS, type Herd, paintHerd, TRAVEL_MS } from './picture/herd.js';
import type { Lawn } from './picture/lawn.js';
import type { BoardLayout } from './picture/layout.js';
import { paintArrivals, paintPaths } from './picture/paths.js';
import { coaching } from './words/coaching.js';
import { footer } from './words/footer.js';
import { aside, chestNote, legend, thingRules } from './words/legend.js';
import { heading, type PanelInput, progress, rollTable, scorecard } from './words/panel.js';
import { type Block, paintBlocks } from './words/prose.js';
import { type ResultText, result } from './words/result.js';

/** All that one frame of a game shows. */
export interface Scene extends Herd, ResultText, Omit<PanelInput, 'columns'> {
  readonly snapshot: CatsSnapshot;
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
  if (insight.counsel) return [...top, ...coaching(page, insight.counsel)];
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
  // The paths start from where the cats have come to rest.
  const foreseen = elapsed < TRAVEL_MS ? [] : insight.foreseen;

  const ground = paintGround(surface, lawn, {
    snapshot,
    glyphs,
    cursor: insight.selected,
    pencil: Boolean(scene.input?.pencil),
    counsel: lingering ? null : insight.counsel,
    goal: insight.hints[0]?.meeting,
  });
  if (pen !== undefined && elapsed >= TRAVEL_MS) {
    paintConfetti(surface, lawn, pen, calm ? CHEER_MS : elapsed - TRAVEL_MS, ground);
    paintBanner(surface, lawn, [pen, snapshot.dog ?? pen], glyphs);
  }
  paintPaths(surface, lawn, foreseen, ground);
  paintHerd(surface, lawn, { ...scene, snapshot, travel }, ground);
  paintArrivals(surface, lawn, foreseen);
  paintBlocks(surface, layout.panels, panel({ ...page, columns: layout.panels[0].columns }, scene, lawn), 'airy');
  paintBlocks(surface, [layout.footer], footer({ ...page, columns: layout.footer.columns }), 'close');
  return lingering || elapsed < TRAVEL_MS + (pen === undefined || calm ? 0 : CHEER_MS) ? 'moving' : undefined;
}
