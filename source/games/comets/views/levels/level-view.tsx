import { useMemo } from 'react';
import { type Start, useLauncher, type ViewProps } from '../../../../kit/ui/game-screens.js';
import { classic } from '../../engine/classic.js';
import { LEVEL_SEED, titleOf } from '../../engine/levels/level.js';
import { medalFor, nextMedal } from '../../engine/levels/medals.js';
import type { LevelSetup } from '../../engine/levels/pack.js';
import type { CometsSnapshot } from '../../engine/snapshot.js';
import { CometsView } from '../comets-view.js';
import { GoingOn } from '../going-on.js';
import type { ModeView } from '../mode-view.js';
import { classicView } from '../modes/classic.js';
import { Briefing, entriesFrom } from './briefing.js';
import { limitOf, METALS } from './medal-words.js';

type Props = ViewProps<unknown, CometsSnapshot>;

export const startOf = (setup: LevelSetup): Start => ({ game: classic, setup, seed: LEVEL_SEED });

export function LevelView({ match, role, setup }: Props & { readonly setup: LevelSetup }) {
  const { files } = useLauncher();
  const next = entriesFrom(setup, files)[1]?.setup;
  const again = role.kind === 'viewer' ? null : role.again;
  const asked = role.kind === 'viewer' ? null : role.start;

  // biome-ignore lint/correctness/useExhaustiveDependencies: `again` is new on each render, and does the same
  const mode = useMemo(() => {
    const goOn = next && again && (() => again({ ...asked, ...startOf(next) }));
    return levelMode(setup, () => match.store.getState().aids.length > 0, goOn);
  }, [match, setup, next]);
  // A game that was continued would otherwise be played again under a new seed's name.
  const own =
    role.kind === 'viewer'
      ? role
      : { ...role, again: (start?: Start) => role.again(start ?? { ...role.start, seed: LEVEL_SEED }) };
  return <CometsView match={match} role={own} mode={mode} />;
}

function levelMode({ level }: LevelSetup, isAided: () => boolean, goOn?: (() => void) | null): ModeView {
  return {
    ...(classicView as ModeView),
    Overlay: Briefing,
    caption: () => titleOf(level),
    status(moment) {
      const medal = medalFor(level, Math.round(moment.seconds * 1000));
      if (!medal) return classicView.status(moment);
      const { hue, stars } = METALS[medal.metal];
      return [...classicView.status(moment), { at: 'middle', value: `${stars} ${limitOf(medal)}`, hue }];
    },
    result(moment, outcome) {
      const { score } = outcome;
      if (score === null) return classicView.result(moment, outcome);
      const [medal, next] = isAided() ? [] : [medalFor(level, score), nextMedal(level, score)];
      return {
        title: medal ? `${METALS[medal.metal].stars} You win ${medal.metal}!` : 'You win! Every comet is gone.',
        figures: [
          ['Time', classic.ranking.format(score)],
          ...(next ? [[`For ${next.metal}`, limitOf(next)] as const] : []),
        ],
        ...(goOn && { again: 'next level', more: <GoingOn goOn={goOn} again="try for a better time" /> }),
      };
    },
  };
}
