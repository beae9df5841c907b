import { useState } from 'react';
import { textWidth } from '../../../kit/canvas/width.js';
import { cut } from '../../../kit/ui/fitted.js';
import { useSession } from '../../../kit/ui/session.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import type { LobbySession } from '../../lobby/lobby-session.js';
import type { Item } from '../menu/item.js';
import { lobbyKeys } from './keys.js';
import { liveGamesOf } from './live-games.js';
import { LiveLine } from './live-line.js';
import { LobbyScreen } from './lobby-screen.js';
import { useCrowd } from './use-crowd.js';
import { Watch } from './watch.js';

/** Many sit in the menu at once, and each change costs each of them a render. */
const REFRESH_MS = 2000;
/** So many games can be turned through in the menu. The rest are in the lobby. */
const MAX_GAMES = 5;
const NAME_COLUMNS = 9;

/** On a server, the menu's row for the lobby. It names a game that is being played, which one key watches. */
export function useTogetherItem(lobby: LobbySession | undefined): Item[] {
  const { navigator } = useSession();
  const games = useCrowd(lobby, REFRESH_MS, (crowd) =>
    liveGamesOf(crowd)
      .filter(({ id }) => id !== lobby?.id)
      .slice(0, MAX_GAMES)
      .map(({ id, name, doing }) => ({ id, name, doing })),
  );
  const [turns, setTurns] = useState(0);
  const live = games?.at(turns % games.length);
  useKeys(lobbyKeys, { watch: lobby && live && (() => navigator.open(<Watch lobby={lobby} {...live} />)) });
  if (!lobby) return [];

  const choose = () => navigator.open(<LobbyScreen lobby={lobby} />);
  const row = { id: 'together', heading: '', label: 'Together', about: 'Play with others, or watch them.', choose };
  if (!games || !live) return [row];

  const name = cut(live.name, NAME_COLUMNS);
  const note = (columns: number) => {
    const both = `● ${name} ${liveGamesOf(lobby.crowd).find(({ id }) => id === live.id)?.score ?? ''}`.trim();
    return textWidth(both) <= columns ? both : `● ${name}`;
  };
  const liveNote = (columns: number) => (
    <LiveLine
      columns={columns}
      everyMs={REFRESH_MS}
      read={() => ({ left: [], right: [[note(columns), { tone: 'red' }]] })}
    />
  );
  return [
    {
      ...row,
      about: `${live.name} is playing ${live.doing}.`,
      liveNote,
      hint: [lobbyKeys.watch, `watch ${name}`],
      others: games.length > 1 ? { are: 'other games', turn: (by) => setTurns(turns + by) } : undefined,
    },
  ];
}
