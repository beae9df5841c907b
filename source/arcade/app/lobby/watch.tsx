import { Box } from 'ink';
import { useLayoutEffect, useState } from 'react';
import type { MatchView } from '../../../kit/rules/match.js';
import { usePageState } from '../../../kit/ui/browser/use-page-state.js';
import { useTouch } from '../../../kit/ui/browser/use-touch.js';
import { Dialog } from '../../../kit/ui/dialog.js';
import { VIEWER } from '../../../kit/ui/game-screens.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { useOver } from '../../../kit/ui/hooks/use-match-state.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { resultKeys } from '../../../kit/ui/rivals.js';
import { FramingContext, Screen, useBarColumns } from '../../../kit/ui/screen.js';
import { useSession } from '../../../kit/ui/session.js';
import { useDirections } from '../../../kit/ui/use-directions.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { Words } from '../../../kit/ui/words.js';
import type { Crowd } from '../../lobby/crowd.js';
import type { LobbySession } from '../../lobby/lobby-session.js';
import { useApp } from '../app-context.js';
import { RoomScreen } from '../room/room-screen.js';
import { nameOf } from '../scores/wording.js';
import { useLink } from '../share/use-link.js';
import { liveGamesOf } from './live-games.js';
import { useCrowd } from './use-crowd.js';

const FOLLOW_MS = 100;
const ELSEWHERE = 'There may be others in the lobby.';
const OFFLINE = ['The server is out of reach.', 'The game comes back when it does.'] as const;

interface Props {
  readonly lobby: LobbySession;
  /** The id of a player or of a room. */
  readonly id: string;
  /** What a link to it holds: for a private room, its code. */
  readonly foundBy?: string;
  readonly name: string;
}

interface WatchState {
  readonly name: string;
  readonly match: string | null;
  /** Why there is no match to see, and a line to go under that. */
  readonly absence?: readonly [title: string, more: string];
  readonly paused?: boolean;
  readonly canJoin?: boolean;
  /** The new id of a player who has connected again. */
  readonly returnedAs?: string;
}

/** What there is to see of a player or a room, or null once they have gone. */
function watchStateOf({ people, rooms }: Crowd, id: string): WatchState | null {
  const room = rooms.find((each) => each.id === id);
  if (room) {
    const { members, match, hiddenBy, entry } = room;
    const absence = hiddenBy === undefined ? undefined : ([`${hiddenBy} has turned watching off.`, ELSEWHERE] as const);
    return { name: members.map(nameOf).join(', '), match, absence, canJoin: entry !== 'full' };
  }
  const player = people.find((each) => each.id === id);
  if (!player) return null;
  const { match, watchable, paused, status, returnedAs } = player;
  const name = nameOf(player);
  if (status === 'disconnected')
    return { name, match: null, absence: [`${name} has lost the connection.`, 'They may be right back.'], returnedAs };
  if (status) return { name, match: null, absence: [`${name} is in a private room.`, 'Watching it takes its code.'] };
  if (!watchable) return { name, match: null, absence: [`${name} has turned watching off.`, ELSEWHERE] };
  return { name, match: match?.id ?? null, paused };
}

function absence(name: string, state: WatchState | null | undefined): readonly [title: string, more: string] {
  if (!state) return [`${name} has left.`, ELSEWHERE];
  if (state.absence) return state.absence;
  if (state.match) return ['Catching up…', 'The game is on its way.'];
  return [`${name} is between games.`, 'Their next one will appear here.'];
}

/** The match of an id, once it is here. Meanwhile the visitor counts among its audience. */
function useFollowed(lobby: LobbySession, id: string | null, awaited: string): MatchView | null {
  const [followed, setFollowed] = useState<{ readonly id: string; readonly match: MatchView | null } | null>(null);
  useLayoutEffect(() => {
    lobby.change({ watching: id ?? awaited });
    const cancel = id === null ? null : lobby.follow(id, (match) => setFollowed({ id, match }));
    return () => {
      cancel?.();
      setFollowed(null);
      lobby.change({ watching: null });
    };
  }, [lobby, id, awaited]);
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

const watchOf = (props: Props) => <Watch {...props} />;

/** Follows a player or a room, from game to game, for as long as they stay and allow it. */
export function Watch({ lobby, id, foundBy = id, name: chosenName }: Props) {
  const { navigator } = useSession();
  const { screensOf } = useApp();
  const barColumns = useBarColumns();
  const state = useCrowd(lobby, FOLLOW_MS, (crowd): WatchState | null =>
    lobby.isOffline ? { name: chosenName, match: null, absence: OFFLINE } : watchStateOf(crowd, id),
  );
  const match = useFollowed(lobby, state?.match ?? null, id);
  const [name, setName] = useState(chosenName);
  if (state && state.name !== name) setName(state.name);
  const returnedAs = state?.returnedAs;
  useLayoutEffect(() => {
    if (returnedAs) navigator.replace(watchOf({ lobby, id: returnedAs, name }));
  }, [returnedAs, navigator, lobby, name]);

  // A failure needs no message: whoever has gone is missing from the crowd, and the screen says so.
  useLayoutEffect(() => void lobby.find(foundBy).catch(() => {}), [lobby, foundBy]);

  const words = ['watch', foundBy];
  const linkHints = useLink(match && words, resultKeys.share, 'Watch this game:');
  usePageState({ resume: words, share: { words } });

  function turn(by: 1 | -1): void {
    const games = liveGamesOf(lobby.crowd);
    const at = games.findIndex((each) => each.id === id);
    const next = games.at((Math.max(at, by === 1 ? -1 : 0) + by) % games.length);
    if (next && next.id !== id) navigator.replace(watchOf({ lobby, id: next.id, name: next.name }));
  }
  useDirections({ left: () => turn(-1), right: () => turn(1) });
  useKeys(commonKeys, {
    confirm: state?.canJoin && (() => navigator.replace(<RoomScreen lobby={lobby} wish={{ id }} />)),
  });

  const others: Hint = [useTouch() ? commonKeys.right : [commonKeys.left, commonKeys.right], 'other games'];
  const hints: Hint[] = state?.canJoin ? [[commonKeys.confirm, 'join'], others] : [others];
  if (!match || !state) {
    const [title, more] = absence(name, state);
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
        bar: <Bar match={match} paused={state.paused ?? false} name={name} />,
        barColumns,
        hints: [...hints, ...linkHints],
      }}
    >
      <View key={state.match} match={match} role={VIEWER} />
    </FramingContext>
  );
}
