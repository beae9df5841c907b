import type { Hue } from '../../../kit/canvas/tone.js';
import { type MenuEntry, type Start, useLauncher } from '../../../kit/ui/game-screens.js';
import { useAnswer } from '../../../kit/ui/hooks/use-answer.js';
import { useSession } from '../../../kit/ui/session.js';
import type { Crowd, ListedVisitor } from '../../lobby/crowd.js';
import type { LobbySession } from '../../lobby/lobby-session.js';
import type { Entry } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { RoomScreen } from '../room/room-screen.js';
import { useWatch } from '../scores/use-watch.js';
import { nameOf, tableInWords } from '../scores/wording.js';
import { type LiveGame, liveGamesOf, MAX_LISTED } from './live-games.js';
import { useCrowd } from './use-crowd.js';
import { Watch } from './watch.js';

/** A busy lobby changes many times a second, and is drawn again no sooner than this. */
const REFRESH_MS = 1000;
const BEST_REPLAYS = 5;

export interface Row {
  readonly id: string;
  readonly heading: string;
  readonly name: string;
  readonly doing: string;
  readonly note: string;
  /** Goes before the note where there is room. */
  readonly aside?: string;
  readonly tone: Hue;
  /** What choosing it does, in a word. */
  readonly verb: string;
  choose(): void;
  /** By the name of a key in `lobbyKeys`. */
  readonly more?: Partial<Record<'private' | 'practice' | 'watch', () => void>>;
}

function summarise(crowd: Crowd, own: string) {
  const live = liveGamesOf(crowd).filter(({ id }) => id !== own);
  const isShown = ({ id, match, watchable }: ListedVisitor) =>
    id === own || (match && (watchable || match.inPublicRoom));
  const playing: Record<string, number> = {};
  for (const { game, members } of crowd.rooms) playing[game] = (playing[game] ?? 0) + members.length;
  return {
    here: crowd.size,
    own: crowd.people.find(({ id }) => id === own),
    playing,
    live: live.map((game) => ({ ...game, watchers: crowd.audiences.get(game.match ?? '') ?? 0 })),
    others: crowd.people
      .filter((each) => !isShown(each))
      .slice(0, MAX_LISTED)
      .map((each) => ({ id: each.id, name: nameOf(each), doing: doingOf(each), watchable: each.watchable })),
  };
}

function doingOf({ match, watching, status }: ListedVisitor): string {
  if (status) return status;
  if (match) return tableInWords({ ...match, day: null });
  return watching === null ? 'in the menus' : 'watching';
}

/** Everything in the lobby from the top: what to play, what is being played or else the best replays, and who is about. */
export function useRows(lobby: LobbySession) {
  const { games, venue } = useApp();
  const { storage } = venue;
  const { navigator } = useSession();
  const [launcher, replay] = [useLauncher(), useWatch()];
  const summary = useCrowd(lobby, REFRESH_MS, (crowd) => summarise(crowd, lobby.id));
  const { here = 0, own, playing = {}, live = [], others = [] } = summary ?? {};
  const quiet = live.length === 0;
  const best = useAnswer(async () => (quiet ? storage.highlights(BEST_REPLAYS) : []), [quiet]) ?? [];
  const watch = (id: string, name: string) => () => navigator.open(<Watch lobby={lobby} id={id} name={name} />);

  function modeRow({ label, about, choose }: MenuEntry): Row[] {
    const start = choose(launcher);
    if (!('game' in start)) return [];
    const play = (how: Partial<Start>) => () => launcher.play({ ...start, ...how });
    const count = playing[start.game.id];
    const more = { private: play({ isPrivate: true }), practice: play({ people: 1 }) };
    const row = {
      id: start.game.id,
      heading: 'Play',
      name: label,
      doing: about,
      note: count ? `${count} playing` : '',
    };
    return [{ ...row, tone: 'green', verb: 'play', choose: play({}), more }];
  }

  function liveRow({
    id,
    isRoom,
    canJoin,
    name,
    doing,
    mode,
    score,
    field,
    watchers,
  }: LiveGame & { watchers: number }) {
    const row: Row = {
      id,
      heading: 'Playing now',
      name: isRoom ? mode : name,
      doing: isRoom ? field : `${doing}${score && ` · ${score}`}`,
      note: '● LIVE',
      aside: watchers > 0 ? `${watchers} watching` : undefined,
      tone: 'red',
      verb: 'watch',
      choose: watch(id, name),
    };
    const choose = () => navigator.open(<RoomScreen lobby={lobby} wish={{ id }} />);
    const joinable: Row = { ...row, note: '● JOIN', tone: 'green', verb: 'join', choose, more: { watch: row.choose } };
    return canJoin ? joinable : row;
  }

  const replayRow = (entry: Entry): Row => ({
    id: entry.id,
    heading: 'The best so far',
    name: nameOf(entry),
    doing: tableInWords(entry),
    note: `${entry.score?.text} ▸`,
    tone: 'cyan',
    verb: 'replay',
    choose: () => replay(entry),
  });

  const rows: Row[] = [
    ...games.flatMap(({ entries }) => entries.filter(({ shelf }) => shelf === 'together').flatMap(modeRow)),
    ...(quiet ? best.map(replayRow) : live.map(liveRow)),
    ...others.map(({ id, name, doing, watchable }): Row => {
      const note = watchable ? '' : 'private';
      return { id, heading: 'Also here', name, doing, note, tone: 'grey', verb: 'watch', choose: watch(id, name) };
    }),
  ];
  return { rows, here, own };
}
