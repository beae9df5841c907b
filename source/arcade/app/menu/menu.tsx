import type { Shelf } from '../../../kit/ui/game-screens.js';
import { useSession } from '../../../kit/ui/session.js';
import type { LoadedGame } from '../app-context.js';
import { useApp } from '../app-context.js';
import { LobbyScreen } from '../lobby/lobby-screen.js';
import { useLiveItem } from '../lobby/use-live-item.js';
import { useOvertakenNotice } from '../rivals/use-overtaken-notice.js';
import { Scores } from '../scores/scores.js';
import { SettingsScreen } from '../settings/settings-screen.js';
import type { Item } from './item.js';
import { MenuPage } from './menu-page.js';
import { useContinue } from './use-continue.js';
import { type EntryItem, useEntries } from './use-entries.js';

/** Each game has this many digits, used or not, so that a new mode never renumbers another game's. */
const FRONT_ROWS = 3;
const LAST_DIGIT = 9;

/** The entries of one shelf: of one game, or of all. */
interface Group {
  readonly shelf: Shelf;
  readonly cabinet?: LoadedGame;
}

const within = (entries: readonly EntryItem[], { shelf, cabinet }: Group) =>
  entries.filter((entry) => entry.shelf === shelf && (!cabinet || entry.cabinet === cabinet));

const numbered = (items: readonly Item[], first: number): Item[] =>
  items.map((item, index) => ({ ...item, digit: first + index <= LAST_DIGIT ? first + index : undefined }));

function GroupPage({ group }: { readonly group: Group }) {
  const items = within(useEntries().entries, group).map((entry) => ({
    ...entry,
    heading: `${entry.cabinet.title.toUpperCase()} · ${group.shelf}`,
  }));
  return <MenuPage items={numbered(items, 1)} back="back" />;
}

function dailyNote(entries: readonly EntryItem[], streak: number): string {
  const challenges = entries.filter(({ done }) => done !== undefined);
  const done = challenges.filter((entry) => entry.done).length;
  return [done > 0 && `✓ ${done}/${challenges.length}`, streak > 0 && `${streak}-day streak`]
    .filter(Boolean)
    .join('  ');
}

/** The front of the arcade: the best of each game, and a row for everything else. */
export function Menu() {
  const { games: cabinets, venue, quit } = useApp();
  const { lobby } = venue;
  const { navigator, openHelp } = useSession();
  const { entries, streak } = useEntries();
  useOvertakenNotice();

  /** The row that opens a group. An only entry stands there itself, which saves a screen. */
  function door(group: Group, row: Omit<Item, 'id' | 'choose'>): Item[] {
    const behind = within(entries, group);
    if (behind.length < 2) return behind.map((only) => ({ ...only, heading: row.heading, digit: row.digit }));
    const choose = () => navigator.open(<GroupPage group={group} />);
    return [{ ...row, id: `${group.cabinet?.id}/${group.shelf}`, cabinet: group.cabinet, choose }];
  }

  const games = cabinets.flatMap((cabinet, index) => {
    const front = within(entries, { shelf: 'front', cabinet });
    const more: Group = { shelf: 'more', cabinet };
    const about = `${within(entries, more)
      .map(({ label }) => label)
      .join(', ')}.`;
    const heading = entries.find((entry) => entry.cabinet === cabinet)?.heading ?? '';
    return [...numbered(front, index * FRONT_ROWS + 1), ...door(more, { heading, label: 'More…', about })];
  });
  const note = dailyNote(entries, streak);
  const own = (label: string, about: string, choose: () => void): Item => ({
    id: label,
    heading: '',
    label,
    about,
    choose,
  });
  const together = lobby
    ? [own('Together', 'Play with others, or watch them.', () => navigator.open(<LobbyScreen place={lobby} />))]
    : door({ shelf: 'together' }, { heading: '', label: 'Together', about: 'With friends, or against bots.' });
  const shared = [
    ...door({ shelf: 'daily' }, { heading: '', label: 'Daily', about: "Today's games, the same for everyone.", note }),
    ...together,
    ...useLiveItem(lobby),
  ];
  const items = [
    ...useContinue(),
    ...games,
    ...numbered(shared, cabinets.length * FRONT_ROWS + 1),
    own('Scores', 'Your best games, replays and stats.', () => navigator.open(<Scores />)),
    own('Settings', 'Name, colours, controls and keys.', () => navigator.open(<SettingsScreen />)),
    own('How to play', 'The rules and the keys.', () => openHelp()),
    own('Quit', 'Back to the shell.', quit),
  ];
  return <MenuPage items={items} back="quit" />;
}
