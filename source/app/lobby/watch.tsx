import { Box } from 'ink';
import { useLayoutEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { guardedMatch } from '../../core/guarded-match.js';
import type { MatchView } from '../../core/match.js';
import { VIEWER } from '../../ui/cabinet.js';
import { Dialog } from '../../ui/dialog.js';
import type { Hint } from '../../ui/hints.js';
import { commonKeys } from '../../ui/keymap.js';
import { FramingContext, Screen } from '../../ui/screen.js';
import { useSession } from '../../ui/session.js';
import { useDirections } from '../../ui/use-directions.js';
import { Words } from '../../ui/words.js';
import { useApp } from '../app-context.js';
import { nameOf } from '../scores/wording.js';
import type { Place, Presence } from './lobby.js';
import { usePresent } from './use-present.js';

const FOLLOW_MS = 1;
const HINTS: Hint[] = [[[commonKeys.left, commonKeys.right], 'other players']];

function Live({ live, paused, name }: { readonly live: MatchView; readonly paused: boolean; readonly name: string }) {
  const { clock } = useSession();
  const { View } = useApp().cabinetOf(live.game);
  const match = useMemo(() => guardedMatch(live, clock), [live, clock]);
  const over = useStore(match.store, ({ outcome }) => outcome !== null);
  const still = over ? '■ OVER' : paused && '■ PAUSED';
  const bar = (
    <Box height={1} justifyContent="center">
      <Words wrap="truncate">
        <Words tone={still ? 'yellow' : 'red'} bold>
          {`${still || '● LIVE'}  `}
        </Words>
        <Words bold>{name}</Words>
        <Words tone="grey">{` · ${live.game.title}`}</Words>
      </Words>
    </Box>
  );
  return (
    <FramingContext value={{ bar, hints: HINTS }}>
      <View match={match} role={VIEWER} />
    </FramingContext>
  );
}

function absence(name: string, now: Presence | undefined): readonly [title: string, more: string] {
  if (!now) return [`${name} has left the arcade.`, 'There may be others in the lobby.'];
  if (!now.watchable) return [`${name} has turned watching off.`, 'There may be others in the lobby.'];
  return [`${name} is between games.`, 'Their next one will appear here.'];
}

/** Follows one player, from game to game, for as long as they stay and allow it. */
export function Watch({ place, chosen }: { readonly place: Place; readonly chosen: Presence }) {
  const { navigator } = useSession();
  const now = usePresent(place, FOLLOW_MS, (present) => present.find(({ id }) => id === chosen.id));
  useLayoutEffect(() => {
    place.change({ watching: chosen.id });
    return () => place.change({ watching: null });
  }, [place, chosen]);

  function turn(by: 1 | -1): void {
    const others = place.present
      .getState()
      .filter(({ id, match, watchable }) => match && watchable && id !== chosen.id);
    const inOrder = by === 1 ? others : others.reverse();
    const next = inOrder.find(({ id }) => Math.sign(id - chosen.id) === by) ?? inOrder[0];
    if (next) navigator.replace(<Watch place={place} chosen={next} />);
  }
  useDirections({ left: () => turn(-1), right: () => turn(1) });

  const name = nameOf(now ?? chosen);
  const live = now?.watchable ? now.match : null;
  if (!live) {
    const [title, more] = absence(name, now);
    return (
      <Screen title="Watch" hints={HINTS} topic="common" back="lobby">
        <Dialog title={title}>
          <Words tone="grey">{more}</Words>
        </Dialog>
      </Screen>
    );
  }
  return <Live key={now?.sittings} live={live} paused={now?.paused ?? false} name={name} />;
}
