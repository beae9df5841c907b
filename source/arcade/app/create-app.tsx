import type { ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import { findGame } from '../../kit/game/catalogue.js';
import { dailySeed, dayAt } from '../../kit/rules/seed.js';
import { printable } from '../../kit/rules/text/printable.js';
import { isUnplaced } from '../../kit/terminal/input/layout.js';
import { Rhythm } from '../../kit/terminal/input/rhythm.js';
import type { PlayerEvent } from '../../kit/terminal/terminal.js';
import { loadDeferred } from '../../kit/ui/deferred.js';
import { type Launcher, LauncherContext } from '../../kit/ui/game-screens.js';
import { InputRouter } from '../../kit/ui/input-router.js';
import { Navigator } from '../../kit/ui/navigator.js';
import { type Session, SessionContext } from '../../kit/ui/session.js';
import type { Settings } from '../../kit/ui/settings.js';
import { type App, AppContext } from './app-context.js';
import { Help } from './help/help.js';
import { topicsOf } from './help/topics.js';
import { loadGames } from './load-games.js';
import { Scores, SettingsScreen } from './menu/later-screens.js';
import { Play } from './play/play.js';
import { Resume } from './play/resume.js';
import { Preferences } from './preferences.js';
import { Root } from './root.js';
import { ShareScreen } from './share/share-screen.js';
import { waysToPlay } from './share/ways-to-play.js';
import { dailiesOf } from './today/results.js';
import type { Venue } from './venue.js';

/** So long a notice outlives key presses, which may have been on their way before it appeared. */
const NOTICE_MS = 1500;
const FETCH_REST_MS = 1500;
const LAYOUT_HINT = 'For letter keys, switch to a Latin layout, or set your own in Settings.';

export interface AppOptions extends Pick<Session, 'terminal' | 'display' | 'page' | 'setMouse'> {
  readonly venue: Venue;
  /** Settings for this run alone. */
  readonly flags: Partial<Settings>;
  /** The screens open at the start, the last on top. Going back from the first quits. */
  readonly screens: readonly ReactNode[];
  /** Hands a text to the terminal's clipboard. */
  copy(text: string): void;
  quit(): void;
  fail(error: unknown): void;
}

interface RunningApp {
  readonly tree: ReactNode;
  readonly session: Session;
  dispatch(event: PlayerEvent): void;
  /** Reads the player's settings and listens for trouble with storage. Returns the way to stop listening. */
  connect(): () => void;
}

/** One player's whole app, with stores of its own, as a React tree. */
export async function createApp(options: AppOptions): Promise<RunningApp> {
  const { venue, terminal, display, setMouse, quit, fail } = options;
  const { clock, storage, player } = venue;
  const games = await loadGames(venue.catalogue);
  // A page shows its menu first, and fetches the rest a moment later, in case its link is about to go.
  const loadRest = () => loadDeferred([Scores, SettingsScreen, ...games.map(({ View }) => View)]);
  if (options.page) clock.after(FETCH_REST_MS, () => loadRest().catch(() => {}));
  else await loadRest();
  const preferences = new Preferences(venue, options.flags);
  const navigator = new Navigator(quit);
  const notice = createStore<string | null>(() => null);
  let noticedAt = 0;

  const session: Session = {
    clock,
    terminal,
    display,
    setMouse,
    navigator,
    page: options.page,
    input: new InputRouter(),
    rhythm: new Rhythm(),
    memories: new Map(),
    settings: preferences.store,
    changeSettings: preferences.change,
    openHelp: (topic) => navigator.open(<Help topic={topic} />),
    share(given, words) {
      const [lines, ways] = [given.map((line) => printable(line, 200)), waysToPlay(words, venue)];
      if (options.page) return options.page.share({ text: lines.join('\n'), words: words ?? [] });
      options.copy([...lines, ...ways].join('\n'));
      navigator.open(<ShareScreen lines={lines} ways={ways} />);
    },
    notify(message) {
      noticedAt = clock.now();
      const lines = message.split('\n').map((line) => printable(line, 400));
      notice.setState(lines.slice(0, 6).join('\n'));
    },
  };
  const launcher: Launcher = {
    files: venue.files,
    notify: session.notify,
    play: (start) => navigator.open(<Play start={start} />),
    dailies: (game) => dailiesOf(venue, game),
    dailySeed: () => dailySeed(dayAt(clock.date())),
    bests: async ({ id }, only) =>
      new Map(
        (await storage.bests(player, id)).flatMap((best) => {
          const score = best[only ?? 'score'];
          return score ? [[best.table, score.value] as const] : [];
        }),
      ),
  };
  const app: App = {
    venue,
    games,
    screensOf: (mode) => findGame(games, mode),
    resumeInstead: (save) => navigator.replace(<Resume save={save} />),
    quit,
  };
  for (const screen of options.screens) navigator.open(screen);

  return {
    session,
    tree: (
      <SessionContext value={session}>
        <LauncherContext value={launcher}>
          <AppContext value={app}>
            <Root notice={notice} />
          </AppContext>
        </LauncherContext>
      </SessionContext>
    ),
    dispatch(event) {
      if (event.type === 'key' && event.action === 'press') {
        if (terminal.getState().keyboard === 'presses') session.rhythm.hear(event.key, clock.now());
      }
      const pressed = 'action' in event && event.action === 'press';
      if (pressed && clock.now() - noticedAt > NOTICE_MS) notice.setState(null);
      const used = session.input.dispatch(event);
      if (!used && event.type === 'key' && event.action === 'press' && isUnplaced(event)) session.notify(LAYOUT_HINT);
    },
    connect() {
      preferences.load(topicsOf(games, venue)).catch(fail);
      return storage.subscribe((event) => event.type !== 'recovered' && session.notify(event.message));
    },
  };
}
