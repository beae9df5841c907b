import { useEffect, useMemo, useRef } from 'react';
import type { Outcome } from '../../../../kit/rules/rules.js';
import { listed } from '../../../../kit/rules/text/wording.js';
import { type Start, useLauncher, type ViewProps } from '../../../../kit/ui/game-screens.js';
import { Words } from '../../../../kit/ui/words.js';
import type { CometsSnapshot } from '../../engine/snapshot.js';
import type { VoyageSetup } from '../../engine/voyage/setup.js';
import { SHIP_IDS, SHIPS } from '../../engine/voyage/ships.js';
import type { VoyageSnapshot } from '../../engine/voyage/snapshot.js';
import { TIERS } from '../../engine/voyage/tiers.js';
import { type Bests, shipNeeds, tierNeeds } from '../../engine/voyage/unlocks.js';
import { voyage } from '../../engine/voyage/voyage.js';
import { CometsView } from '../comets-view.js';
import { GoingOn } from '../going-on.js';
import type { ModeView } from '../mode-view.js';
import { voyageView } from './view.js';

/** The ships and the tier that a score opens to a player who had these bests. */
function earnedBy(before: Bests, table: string, score: number, tier: number): string[] {
  const after = new Map(before).set(table, Math.max(score, before.get(table) ?? 0));
  const ships = SHIP_IDS.filter((ship) => shipNeeds(before, ship) && !shipNeeds(after, ship));
  const opensTier = tier < TIERS.length && tierNeeds(before, tier + 1) && !tierNeeds(after, tier + 1);
  return [...(opensTier ? [`tier ${tier + 1}`] : []), ...ships.map((ship) => `the ${SHIPS[ship].name}`)];
}

/** A run of Voyage. Its end says what it has earned, and a win leads on to the next tier. */
export function RunView({ match, role }: ViewProps<unknown, CometsSnapshot>) {
  const launcher = useLauncher();
  const player = role.kind === 'player' ? role : null;
  const before = useRef<Bests | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: asked once, so that the answer is from before this run
  useEffect(() => {
    if (player)
      void launcher.bests(voyage, 'unaided').then(
        (bests) => (before.current = bests),
        () => {},
      );
  }, []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: `role` is new on each render, and does the same
  const mode = useMemo((): ModeView<VoyageSnapshot, VoyageSetup> => {
    const { ship, tier = 1 } = voyage.parseSetup(match.setup);
    const rewards = ({ won, score }: Outcome) => {
      if (!player || match.store.getState().aids.length > 0) return {};
      const table = match.game.ranking.table(match.setup);
      const earned = before.current ? earnedBy(before.current, table, score ?? 0, tier) : [];
      const goesOn = won && match.game === voyage && tier < TIERS.length;
      const next: Start = { game: voyage, setup: { ...(ship && { ship }), tier: tier + 1 } };
      const more = (
        <>
          {earned.length > 0 && <Words tone="green" bold>{`You have earned ${listed(earned)}.`}</Words>}
          {goesOn && <GoingOn goOn={() => player.again(next)} again="play this tier again" />}
        </>
      );
      return { more, ...(goesOn && { again: `tier ${tier + 1}` }) };
    };
    return {
      ...voyageView,
      result: (moment, outcome) => ({ ...voyageView.result(moment, outcome), ...rewards(outcome) }),
    };
  }, [match]);

  // A stored run goes on under the rules that it began with, but only a race against one starts under them.
  const again = (start?: Start) =>
    player?.again(start ?? { ...player.start, ...(!player.start.ghost && { game: voyage }) });
  return <CometsView match={match} role={player ? { ...player, again } : role} mode={mode as ModeView} />;
}
