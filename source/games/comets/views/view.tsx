import type { ViewProps } from '../../../kit/ui/game-screens.js';
import { isLevel } from '../engine/levels/pack.js';
import type { CometsSnapshot } from '../engine/snapshot.js';
import { voyage } from '../engine/voyage/voyage.js';
import { CometsView } from './comets-view.js';
import { LevelView } from './levels/level-view.js';
import { RunView } from './voyage/run-view.js';

/** Any game of Comets. A level and a run of Voyage each add what a win leads on to. */
export function View(props: ViewProps<unknown, CometsSnapshot>) {
  const { game, setup } = props.match;
  if (isLevel(setup)) return <LevelView {...props} setup={setup} />;
  return game.id === voyage.id ? <RunView {...props} /> : <CometsView {...props} />;
}
