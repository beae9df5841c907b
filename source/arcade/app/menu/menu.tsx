import { useSession } from '../../../kit/ui/session.js';
import { useApp } from '../app-context.js';
import type { LoadedGame } from '../load-games.js';
import { useTogetherItem } from '../lobby/use-together-item.js';
import { useOvertakenNotice } from '../rivals/use-overtaken-notice.js';
import { useTodayItem } from '../today/use-today-item.js';
import { type Item, numbered } from './item.js';
import { Scores, SettingsScreen } from './later-screens.js';
import { MenuPage } from './menu-page.js';
import { useContinue } from './use-continue.js';
import { useDistanceNotice } from './use-distance-notice.js';
import { modeEntriesOf, useEntryItems, useLaunch } from './use-entries.js';

function GamePage({ game }: { readonly game: LoadedGame }) {
  return <MenuPage items={numbered(useEntryItems(game, modeEntriesOf(game)))} back="back" />;
}

/** The first screen: a row for each game, and a few of the arcade's own. No row ever comes or goes. */
export function Menu() {
  const { games, venue, quit } = useApp();
  const { navigator, openHelp, page } = useSession();
  const launch = useLaunch();
  const { item: resume, isOffered } = useContinue();
  useOvertakenNotice();
  useDistanceNotice();

  const gameRows = games.map((game): Item => {
    const [first, second] = modeEntriesOf(game);
    const choose = () => (first && !second ? launch(first) : navigator.open(<GamePage game={game} />));
    return { id: game.id, heading: '', label: game.title, about: game.about, game, choose };
  });
  const own = (label: string, about: string, choose: () => void) => ({ id: label, heading: '', label, about, choose });
  const items = [
    resume,
    ...numbered([...gameRows, ...useTodayItem(), ...useTogetherItem(venue.lobby)]),
    own('Scores', 'Your best games, replays and stats.', () => navigator.open(<Scores />)),
    own('Settings', 'Name, colours, controls and keys.', () => navigator.open(<SettingsScreen />)),
    own('How to play', 'The rules and the keys.', () => openHelp()),
    // A page has no shell to go back to.
    ...(page ? [] : [own('Quit', 'Back to the shell.', quit)]),
  ];
  return <MenuPage items={items} first={isOffered ? 0 : 1} back={page ? null : 'quit'} />;
}
