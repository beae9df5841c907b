import { Box } from 'ink';
import { useState } from 'react';
import type { Hue } from '../../canvas/tone.js';
import { textWidth } from '../../canvas/width.js';
import type { Entry } from '../../storage/storage.js';
import { Choices, Pointer } from '../../ui/choices.js';
import type { Hint } from '../../ui/hints.js';
import { commonKeys } from '../../ui/keymap.js';
import { Screen, useRoom } from '../../ui/screen.js';
import { useSession } from '../../ui/session.js';
import { useAnswer } from '../../ui/use-answer.js';
import { Words } from '../../ui/words.js';
import { useApp } from '../app-context.js';
import { useWatch } from '../scores/use-watch.js';
import { nameOf, tableInWords } from '../scores/wording.js';
import { type Place, type Presence, watchersOf } from './lobby.js';
import { usePresent } from './use-present.js';
import { Watch } from './watch.js';

/** A busy lobby changes many times a second, and is drawn again no sooner than this. */
const REFRESH_MS = 500;
const BEST_REPLAYS = 8;
const COLUMNS = { most: 76, name: 18 };
/** Above and below the list. */
const SPARE_ROWS = 5;

interface Line {
  readonly id: string;
  readonly name: string;
  readonly doing: string;
  readonly note: string;
  readonly tone: Hue;
  choose(): void;
}

function Row({ line, marked, columns }: { readonly line: Line; readonly marked: boolean; readonly columns: number }) {
  const { name, doing, note, tone } = line;
  return (
    <Box width={columns} height={1} gap={1}>
      <Box width={COLUMNS.name + 1} flexShrink={0}>
        <Words wrap="truncate" tone={marked ? 'yellow' : 'plain'} bold={marked}>
          <Pointer marked={marked} />
          {name}
        </Words>
      </Box>
      <Box width={columns - COLUMNS.name - textWidth(note) - 3}>
        <Words wrap="truncate" tone={tone === 'grey' ? 'grey' : 'plain'}>
          {doing}
        </Words>
      </Box>
      <Words tone={tone}>{note}</Words>
    </Box>
  );
}

function doingOf({ match, watching }: Presence): string {
  if (!match) return watching === null ? 'in the menus' : 'watching';
  return tableInWords({ title: match.game.title, table: match.game.ranking.table(match.setup), day: null });
}

const isOn = ({ match, watchable }: Presence) => match !== null && watchable;

/** Who is playing what, or the best replays when there is nothing to watch. */
export function LobbyScreen({ place }: { readonly place: Place }) {
  const { storage } = useApp().venue;
  const { navigator } = useSession();
  const room = useRoom();
  const watch = useWatch();
  const present = usePresent(place, REFRESH_MS, (all) => all);
  const others = present.filter(({ id }) => id !== place.id);
  const live = others.filter(isOn);
  const quiet = live.length === 0;
  const best = useAnswer(async () => (quiet ? storage.highlights(BEST_REPLAYS) : []), [quiet]);
  const [marked, mark] = useState<string | null>(null);

  function playerLine(presence: Presence): Line {
    const { id, match, watchable } = presence;
    const [name, watchers] = [nameOf(presence), watchersOf(present, id)];
    const on = watchers > 0 ? `${watchers} watching  ● LIVE` : '● LIVE';
    return {
      ...{ id: String(id), name, doing: doingOf(presence), tone: isOn(presence) ? 'red' : 'grey' },
      note: watchable ? (match ? on : '') : 'private',
      choose: () => navigator.open(<Watch place={place} chosen={presence} />),
    };
  }
  function replayLine(entry: Entry): Line {
    const { id, score } = entry;
    const name = nameOf(entry);
    const doing = tableInWords(entry);
    return { id, name, doing, note: `${score?.text}  ▸ replay`, tone: 'cyan', choose: () => watch(entry) };
  }

  const lines = [
    ...(quiet ? (best ?? []).map(replayLine) : live.map(playerLine)),
    ...others.filter((each) => !isOn(each)).map(playerLine),
  ];
  const columns = Math.min(COLUMNS.most, room.columns - 2);
  const limit = room.rows - SPARE_ROWS;
  const offer = best?.length ? 'These are the best games so far.' : best ? 'Go and set the first record.' : '';
  const own = present.find(({ id }) => id === place.id);
  const hints: Hint[] = [
    [commonKeys.confirm, 'watch'],
    [[commonKeys.up, commonKeys.down], 'move'],
  ];
  return (
    <Screen title="Lobby" status={`${present.length} here`} hints={lines.length > 0 ? hints : []} topic="common">
      <Box flexDirection="column" alignSelf="center" width={columns} height={room.rows} paddingTop={1}>
        <Box height={2} flexShrink={0} paddingLeft={2}>
          <Words wrap="truncate">
            <Words bold>{quiet ? 'No live games. ' : 'Playing now'}</Words>
            <Words tone="grey">{quiet && offer}</Words>
          </Words>
        </Box>
        <Box flexGrow={1} flexDirection="column">
          <Choices
            {...{ items: lines, marked, limit, onMark: mark }}
            onChoose={(line) => line.choose()}
            show={(line, isMarked) => <Row line={line} marked={isMarked} columns={columns} />}
          />
        </Box>
        <Box height={2} flexShrink={0} justifyContent="center">
          <Words tone="grey" wrap="truncate">
            {own && `You are ${nameOf(own)}, and ${own.watchable ? 'can be watched' : 'cannot be watched'}.`}
          </Words>
        </Box>
      </Box>
    </Screen>
  );
}
