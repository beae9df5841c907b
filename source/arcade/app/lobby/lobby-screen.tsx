import { Box } from 'ink';
import { useState } from 'react';
import { textWidth } from '../../../kit/canvas/width.js';
import { cut, fitted, widest } from '../../../kit/ui/fitted.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { Label, List, POINTER_COLUMNS } from '../../../kit/ui/list/list.js';
import { useList } from '../../../kit/ui/list/use-list.js';
import { Screen } from '../../../kit/ui/screen.js';
import { useSession } from '../../../kit/ui/session.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { Words } from '../../../kit/ui/words.js';
import type { LobbySession } from '../../lobby/lobby-session.js';
import { usePage } from '../panes.js';
import { RoomScreen } from '../room/room-screen.js';
import { nameOf } from '../scores/wording.js';
import { useLink } from '../share/use-link.js';
import { CodePrompt } from './code-prompt.js';
import { lobbyKeys } from './keys.js';
import { type Row, useRows } from './use-rows.js';
import { useWatchWords } from './use-watch-words.js';

const COLUMNS = { most: 76, name: 16 };
/** In fewer columns, a row's `aside` is left out. */
const WORDY_COLUMNS = 56;

function showRow({ name, doing, note, aside, tone }: Row, marked: boolean, nameColumns: number, columns: number) {
  const last = aside && columns >= WORDY_COLUMNS ? `${aside}  ${note}` : note;
  const doingColumns = columns - POINTER_COLUMNS - nameColumns - textWidth(last) - 3;
  return (
    <>
      <Label marked={marked}>{fitted(name, nameColumns)}</Label>
      <Words tone={tone === 'grey' ? 'grey' : 'plain'}>{`  ${fitted(doing, doingColumns)} `}</Words>
      <Words tone={tone}>{last}</Words>
    </>
  );
}

function hintsOf({ verb, more }: Row): Hint[] {
  const hints: (Hint | undefined)[] = [
    [commonKeys.confirm, verb],
    more?.watch && [lobbyKeys.watch, 'watch'],
    more?.private && [lobbyKeys.private, 'private'],
    [lobbyKeys.code, 'code'],
    more?.practice && [lobbyKeys.practice, 'only bots'],
  ];
  return hints.filter((hint) => hint !== undefined);
}

/** The way to everyone else on a server: to play with them, or to watch. */
export function LobbyScreen({ lobby }: { readonly lobby: LobbySession }) {
  const { navigator } = useSession();
  const page = usePage();
  const columns = Math.min(COLUMNS.most, page.columns);
  const { rows, here, own } = useRows(lobby);
  const list = useList(rows, { idOf: ({ id }) => id });
  const [asksCode, askCode] = useState(false);
  useKeys(lobbyKeys, { ...list.marked?.more, code: () => askCode(true) });
  const linkHints = useLink(useWatchWords(), lobbyKeys.link, 'Watch my games:');
  const join = (code: string) => {
    askCode(false);
    navigator.open(<RoomScreen lobby={lobby} wish={{ code }} />);
  };

  const nameColumns = Math.min(COLUMNS.name, Math.floor(columns / 3), widest(rows.map(({ name }) => name)));
  const seen = own?.watchable ? ', and can be watched.' : ', and cannot be watched.';
  const hints = list.marked && !asksCode ? [...hintsOf(list.marked), ...linkHints] : [];
  return (
    <Screen title="Lobby" status={`${here} here`} hints={hints} topic="room">
      <Box flexDirection="column" alignSelf="center" width={columns} height={page.rows} marginTop={page.gap}>
        <Box flexGrow={1} alignItems="flex-start">
          <List
            list={list}
            columns={columns}
            rows={page.rows - 1 - page.gap}
            focused={!asksCode}
            headingOf={({ heading }) => heading}
            show={(row, marked) => showRow(row, marked, nameColumns, columns)}
            onChoose={(row) => row.choose()}
          />
        </Box>
        <Box justifyContent="center">
          <Words tone="grey">
            {own && `You are ${cut(nameOf(own), columns - 'You are '.length - seen.length)}${seen}`}
          </Words>
        </Box>
      </Box>
      {asksCode && <CodePrompt onDone={join} onCancel={() => askCode(false)} />}
    </Screen>
  );
}
