import { useState } from 'react';
import { textWidth } from '../../../kit/canvas/width.js';
import { cut } from '../../../kit/ui/fitted.js';
import { useSession } from '../../../kit/ui/session.js';
import type { LobbySession } from '../../lobby/lobby-session.js';
import type { Item } from '../menu/item.js';
import { RoomScreen } from '../room/room-screen.js';
import { liveGamesOf } from './live-games.js';
import { LiveLine } from './live-line.js';
import { useCrowd } from './use-crowd.js';
import { Watch } from './watch.js';

/** Many sit in the menu at once, and a new row costs each of them a render. */
const REFRESH_MS = 2000;
/** So many games can be turned through in the menu. The rest are in the lobby. */
const MOST = 5;
const NAME_COLUMNS = 9;

/** The menu's one row for what is being played, if anything is. */
export function useLiveItem(place: LobbySession | undefined): Item[] {
  const { navigator } = useSession();
  const games = useCrowd(place, REFRESH_MS, (crowd) =>
    liveGamesOf(crowd)
      .filter(({ id }) => id !== place?.id)
      .slice(0, MOST)
      .map(({ id, name, doing, mode, canJoin }) => ({ id, name, doing, mode, canJoin })),
  );
  const [turns, setTurns] = useState(0);
  const game = games?.at(turns % games.length);
  if (!place || !games || !game) return [];

  const { id, name, doing, mode, canJoin } = game;
  const note = (columns: number) => {
    const score = liveGamesOf(place.crowd).find((each) => each.id === id)?.score ?? '';
    const both = `${mode} ${score}`.trim();
    return textWidth(both) <= columns ? both : cut(score || mode, columns);
  };
  const screen = canJoin ? <RoomScreen place={place} wish={{ id }} /> : <Watch place={place} id={id} name={name} />;
  const item: Item = {
    id: 'live',
    heading: '',
    label: `${canJoin ? 'Join' : 'Watch'} ${cut(name, NAME_COLUMNS)}`,
    about: `${name} is playing ${doing}.`,
    liveNote: (columns) => (
      <LiveLine
        columns={columns}
        everyMs={REFRESH_MS}
        read={() => ({ left: [], right: [[note(columns), { tone: 'red' }]] })}
      />
    ),
    choose: () => navigator.open(screen),
    others: games.length > 1 ? { are: 'other games', turn: (by) => setTurns(turns + by) } : undefined,
  };
  return [item];
}
