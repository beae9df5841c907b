import type { Surface } from '../../../../canvas/surface.js';
import type { Review } from '../../engine/coach/advice.js';
import { herded } from '../../engine/move-rule.js';
import type { CatsSnapshot } from '../../engine/snapshot.js';
import { paintBanner, paintConfetti } from './cheer.js';
import { coaching, result } from './coaching.js';
import { paintFences } from './fences.js';
import { footer, type Talk } from './footer.js';
import { CHEER_MS, type Herd, paintHerd, TRAVEL_MS } from './herd.js';
import type { Lawn } from './lawn.js';
import type { Layout } from './layout.js';
import { aside, chestNote, heading, legend, type Page, progress, rollTable } from './panel.js';
import { type Block, paintLines, stack } from './prose.js';

/** All that one frame of a game shows. */
export interface Scene extends Herd, Talk, Omit<Page, 'columns'> {
  readonly snapshot: CatsSnapshot;
  readonly standing: string | null;
  readonly review: Review | null;
}

/** A cat in a lower square than this is only a face. */
const CHEST_ROWS = 3;

function panel(page: Page, { counsel, standing, review }: Scene, lawn: Lawn): Block[] {
  const { snapshot } = page;
  if (herded(snapshot.cats)) return [heading(page), ...result(page, standing, review)];
  const top = [heading(page), progress(page)];
  if (snapshot.puzzle) return [...top, aside(page), rollTable(snapshot, snapshot.puzzle), legend(page)];
  if (counsel) return [...top, ...coaching(page, counsel)];
  const chests = snapshot.turn > 0 && lawn.inside(1).rows >= CHEST_ROWS ? [chestNote(page)] : [];
  return [...top, legend(page), aside(page), ...chests];
}

export function paintScene(surface: Surface, layout: Layout, scene: Scene): 'moving' | undefined {
  const { lawn } = layout;
  const { snapshot, counsel, hand, travel, calm } = scene;
  const elapsed = travel?.elapsedMs ?? Number.POSITIVE_INFINITY;
  const pen = herded(snapshot.cats) ? snapshot.cats[0] : undefined;
  const cursor = pen === undefined ? (counsel?.selected ?? hand?.cursor ?? null) : null;

  const ground = paintFences(surface, lawn, { snapshot, counsel, cursor });
  if (pen !== undefined && elapsed >= TRAVEL_MS) {
    paintConfetti(surface, lawn, pen, calm ? CHEER_MS : elapsed - TRAVEL_MS, ground);
    paintBanner(surface, lawn, [pen, snapshot.dog ?? pen], scene.glyphs);
  }
  paintHerd(surface, lawn, scene, ground);
  const page = { ...scene, columns: layout.panel.columns };
  paintLines(surface.part(layout.panel), stack(panel(page, scene, lawn), layout.panel.rows));
  paintLines(surface.part(layout.footer), footer({ ...page, columns: layout.footer.columns }, scene));
  return elapsed < TRAVEL_MS + (pen === undefined || calm ? 0 : CHEER_MS) ? 'moving' : undefined;
}
