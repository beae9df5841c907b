import { Box } from 'ink';
import type { Hue } from '../../canvas/tone.js';
import { textWidth } from '../../canvas/width.js';
import type { Entry } from '../../storage/storage.js';
import { cut, fitted, widest } from '../../ui/fitted.js';
import type { Hint } from '../../ui/hints.js';
import { commonKeys } from '../../ui/keymap.js';
import { Label, List, POINTER_COLUMNS } from '../../ui/list/list.js';
import { useList } from '../../ui/list/use-list.js';
import { Screen } from '../../ui/screen.js';
import { useSession } from '../../ui/session.js';
import { useAnswer } from '../../ui/use-answer.js';
import { Words } from '../../ui/words.js';
import { useApp } from '../app-context.js';
import { usePage } from '../panes.js';
import { useWatch } from '../scores/use-watch.js';
import { nameOf, tableInWords } from '../scores/wording.js';
import { type Place, type Presence, watchersOf } from './lobby.js';
import { usePresent } from './use-present.js';
import { Watch } from './watch.js';

/** A busy lobby changes many times a second, and is drawn again no sooner than this. */
const REFRESH_MS = 500;
const BEST_REPLAYS = 8;
const COLUMNS = { most: 76, name: 16 };
/** In less, a row's note is only its last words. */
const WORDY_COLUMNS = 56;

interface Line {
  readonly id: string;
  readonly name: string;
  readonly doing: string;
  readonly note: string;
  readonly tone: Hue;
  choose(): void;
}

function showLine({ name, doing, note, tone }: Line, marked: boolean, nameColumns: number, columns: number) {
  const doingColumns = columns - POINTER_COLUMNS - nameColumns - textWidth(note) - 3;
  return (
    <>
      <Label marked={marked}>{fitted(name, nameColumns)}</Label>
      <Words tone={tone === 'grey' ? 'grey' : 'plain'}>{`  ${fitted(doing, doingColumns)} `}</Words>
      <Words tone={tone}>{note}</Words>
    </>
  );
}

function doingOf({ match, watching }: Presence): string {
  if (!match) return watching === null ? 'in the menus' : 'watching';
  const { title, ranking } = match.game;
  return tableInWords({ title, tableName: ranking.name?.(match.setup) ?? ranking.table(match.setup), day: null });
}

const isOn = ({ match, watchable }: Presence) => match !== null && watchable;

/** Who is playing what, or the best replays when there is nothing to watch. */
export function LobbyScreen({ place }: { readonly place: Place }) {
  const { storage } = useApp().venue;
  const { navigator } = useSession();
  const page = usePage();
  const columns = Math.min(COLUMNS.most, page.columns);
  const wordy = columns >= WORDY_COLUMNS;
  const watch = useWatch();
  const present = usePresent(place, REFRESH_MS, (all) => all);
  const others = present.filter(({ id }) => id !== place.id);
  const live = others.filter(isOn);
  const quiet = live.length === 0;
  const best = useAnswer(async () => (quiet ? storage.highlights(BEST_REPLAYS) : []), [quiet]);

  function playerLine(presence: Presence): Line {
    const { id, match, watchable } = presence;
    const [name, watchers] = [nameOf(presence), watchersOf(present, id)];
    const on = watchers > 0 && wordy ? `${watchers} watching  ● LIVE` : '● LIVE';
    return {
      id: String(id),
      name,
      doing: doingOf(presence),
      tone: isOn(presence) ? 'red' : 'grey',
      note: watchable ? (match ? on : '') : 'private',
      choose: () => navigator.open(<Watch place={place} chosen={presence} />),
    };
  }
  function replayLine(entry: Entry): Line {
    const { id, score } = entry;
    const name = nameOf(entry);
    const doing = tableInWords(entry);
    return {
      id,
      name,
      doing,
      note: `${score?.text}  ▸${wordy ? ' replay' : ''}`,
      tone: 'cyan',
      choose: () => watch(entry),
    };
  }

  const lines = [
    ...(quiet ? (best ?? []).map(replayLine) : live.map(playerLine)),
    ...others.filter((each) => !isOn(each)).map(playerLine),
  ];
  const list = useList(lines, { idOf: ({ id }) => id });
  const nameColumns = Math.min(COLUMNS.name, Math.floor(columns / 3), widest(lines.map(({ name }) => name)));
  const offer = best?.length ? 'The best so far:' : best ? 'Set the first record!' : '';
  const own = present.find(({ id }) => id === place.id);
  const seen = own?.watchable ? ', and can be watched.' : ', and cannot be watched.';
  const hints: Hint[] = [
    [commonKeys.confirm, 'watch'],
    [[commonKeys.up, commonKeys.down], 'move'],
  ];
  return (
    <Screen title="Lobby" status={`${present.length} here`} hints={lines.length > 0 ? hints : []} topic="common">
      <Box
        flexDirection="column"
        alignSelf="center"
        width={columns}
        height={page.rows}
        marginTop={page.gap}
        gap={page.gap}
      >
        <Words wrap="truncate">
          <Words bold>{quiet ? 'No live games. ' : 'Playing now'}</Words>
          <Words tone="grey">{quiet && offer}</Words>
        </Words>
        <Box flexGrow={1} alignItems="flex-start">
          <List
            list={list}
            columns={columns}
            rows={page.rows - 2 * (1 + page.gap)}
            show={(line, marked) => showLine(line, marked, nameColumns, columns)}
            onChoose={(line) => line.choose()}
          />
        </Box>
        <Box justifyContent="center">
          <Words tone="grey">
            {own && `You are ${cut(nameOf(own), columns - 'You are '.length - seen.length)}${seen}`}
          </Words>
        </Box>
      </Box>
    </Screen>
  );
}
