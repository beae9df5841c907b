import type { Rules } from '../../../../kit/rules/rules.js';
import type { ModeView } from '../mode-view.js';
import { voyageView } from '../voyage/view.js';
import { arcadeView } from './arcade.js';
import { classicView } from './classic.js';

const VIEWS: Readonly<Record<string, ModeView>> = {
  'comets/arcade': arcadeView,
  'comets/classic': classicView,
  'comets/voyage': voyageView,
};

export function modeViewOf({ id }: Pick<Rules, 'id'>): ModeView {
  const view = VIEWS[id];
  if (!view) throw new Error(`${id} has no view`);
  return view;
}
