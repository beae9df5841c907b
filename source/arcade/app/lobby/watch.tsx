import { Box } from 'ink';
import { useLayoutEffect, useState } from 'react';
import type { MatchView } from '../../../kit/rules/match.js';
import { Dialog } from '../../../kit/ui/dialog.js';
import { VIEWER } from '../../../kit/ui/game-screens.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { FramingContext, Screen, useBarColumns } from '../../../kit/ui/screen.js';
import { useSession } from '../../../kit/ui/session.js';
import { useDirections } from '../../../kit/ui/use-directions.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { useOver } from '../../../kit/ui/use-over.js';
import { usePageState } from '../../../kit/ui/use-page-state.js';
import { Words } from '../../../kit/ui/words.js';
import type { Crowd } from '../../lobby/crowd.js';
import type { LobbySession } from '../../lobby/lobby-session.js';
import { useApp } from '../app-context.js';
import { roomKeys } from '../room/keys.js';
import { RoomScreen } from '../room/room-screen.js';
import { nameOf } from '../scores/wording.js';
import { useLink } from '../use-link.js';
import { liveGamesOf } from './live-games.js';
import { useCrowd } from './use-crowd.js';

const FOLLOW_MS = 100;
const TURN: Hint = [[commonKeys.left, commonKeys.right], 'other games'];
const ELSEWHERE = 'There may be others in the lobby.';

interface Props {
  readonly place: LobbySession;
  /** Of a player, or of a public room. */
  readonly id: string;
  readonly name: string;
}

/** What there is to see of a player or a room, or null once they have gone. */
function sightOf({ people, rooms }: Crowd, id: string) {
  const room = rooms.find((each) => each.id === id);
  if (room) {
    const name = room.members.map(nameOf).join(', ');
    return { name, match: room.match, watchable: true, paused: false, canJoin: room.entry !== 'full' };
  }
  const player = people.find((each) => each.id === id);
  if (!player) return null;
  const { match, watchable, paused } = player;
  return { name: nameOf(player), match: watchable ? (match?.id ?? null) : null, watchable, paused, canJoin: false };
}

function absence(name: string, sight: ReturnType<typeof sightOf> | undefined): readonly [title: string, more: string] {
  if (!sight) return [`${name} has left.`, ELSEWHERE];
  if (!sight.watchable) return [`${name} has turned watching off.`, ELSEWHERE];
  if (sight.match) return ['Catching up…', 'The game is on its way.'];
  return [`${name} is between games.`, 'Their next one will appear here.'];
}

/** The match of an id, once it is here. Meanwhile the visitor counts among its audience. */
function useFollowed(place: LobbySession, id: string | null): MatchView | null {
  const [followed, setFollowed] = useState<{ readonly id: string; readonly match: MatchView | null } | null>(null);
  useLayoutEffect(() => {
    if (id === null) return;
    place.change({ watching: id });
    const cancel = place.follow(id, (match) => setFollowed({ id, match }));
    return () => {
      cancel();
      setFollowed(null);
      place.change({ watching: null });
    };
  }, [place, id]);
  return followed?.id === id ? followed.match : null;
}

function Bar({ match, paused, name }: { readonly match: MatchView; readonly paused: boolean; readonly name: string }) {
  const over = useOver(match);
  const still = over ? '■ OVER' : paused && '■ PAUSED';
  return (
    <Box height={1} width={useBarColumns()} justifyContent="center">
      <Words wrap="truncate">
        <Words tone={still ? 'yellow' : 'red'} bold>
          {`${still || '● LIVE'}  `}
        </Words>
        <Words bold>{name}</Words>
        <Words tone="grey">{` · ${match.game.title}`}</Words>
      </Words>
    </Box>
  );
}

/** Follows a player or a room, from game to game, for as long as they stay and allow it. */
export function Watch({ place, id, name: chosenName }: Props) {
  const { navigator } = useSession();
  const { screensOf } = useApp();
  const barColumns = useBarColumns();
  const sight = useCrowd(place, FOLLOW_MS, (crowd) => sightOf(crowd, id));
  const match = useFollowed(place, sight?.match ?? null);

  useLayoutEffect(() => void place.find(id), [place, id]);

  const words = ['watch', id];
  const link = useLink(match && words, roomKeys.card, 'A friend watches with:');
  usePageState({ resume: words, share: words });

  function turn(by: 1 | -1): void {
    const games = liveGamesOf(place.crowd);
    const at = games.findIndex((each) => each.id === id);
    const next = games.at((Math.max(at, by === 1 ? -1 : 0) + by) % games.length);
    if (next && next.id !== id) navigator.replace(<Watch place={place} id={next.id} name={next.name} />);
  }
  useDirections({ left: () => turn(-1), right: () => turn(1) });
  useKeys(commonKeys, {
    confirm: sight?.canJoin && (() => navigator.replace(<RoomScreen place={place} wish={{ id }} />)),
  });

  const name = sight?.name ?? chosenName;
  const hints: Hint[] = sight?.canJoin ? [[commonKeys.confirm, 'join'], TURN] : [TURN];
  if (!match || !sight) {
    const [title, more] = absence(name, sight);
    return (
      <Screen title="Watch" hints={hints} topic="room">
        <Dialog title={title}>
          <Words tone="grey">{more}</Words>
        </Dialog>
      </Screen>
    );
  }
  const { View } = screensOf(match.game);
  return (
    <FramingContext
      value={{
        bar: <Bar match={match} paused={sight.paused} name={name} />,
        barColumns,
        hints: [...hints, ...link.hints],
      }}
    >
      <View key={sight.match} match={match} role={VIEWER} />
      {link.card}
    </FramingContext>
  );
}
