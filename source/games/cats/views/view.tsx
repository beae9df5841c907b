import type { ComponentType } from 'react';
import type { ViewProps } from '../../../kit/ui/game-screens.js';
import { duel } from '../engine/duel/duel.js';
import { DuelView } from './duel/duel-view.js';
import { CatsView } from './play/cats-view.js';

/** A duel has two dogs, and so a snapshot and a view of its own. */
export function View(props: ViewProps) {
  const OwnView = (props.match.game.id === duel.id ? DuelView : CatsView) as ComponentType<ViewProps>;
  return <OwnView {...props} />;
}
