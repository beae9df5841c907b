import { ticksPerSecond } from '../../core/game.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { gameOf } from '../../core/replay.js';
import { dayOfSeed } from '../../core/seed.js';
import { counted, grouped } from '../../core/wording.js';
import { GAMES } from '../../games/catalogue.js';
import type { Save } from '../../storage/storage.js';
import { type Cabinet, type MenuEntry, useLauncher } from '../../ui/cabinet.js';
import { useSession } from '../../ui/session.js';
import { useApp } from '../app-context.js';
import { LobbyScreen } from '../lobby/lobby-screen.js';
import { Resume } from '../play/resume.js';
import { Scores } from '../scores/scores.js';
import { SettingsScreen } from '../settings/settings-screen.js';

export interface Item {
  readonly id: string;
  readonly label: string;
  readonly about: string;
  /** Items of one group stand together. */
  readonly group: Cabinet | 'continue' | 'app';
  /** The key that chooses it from anywhere in the menu. */
  readonly digit?: number;
  choose(): void;
}

/** Enough to tell one save from another, as in "2/3 Comets Arcade · daily · 95 s". */
function saveInWords(save: Save, saves: readonly Save[]): string {
  const { title, replay } = save;
  const rate = ticksPerSecond(gameOf(replay, GAMES));
  const far = rate > 0 ? `${grouped(replay.steps / rate)} s` : counted(replay.steps, 'move');
  const which = saves.length > 1 ? `${saves.indexOf(save) + 1}/${saves.length} ` : '';
  return which + [title, dayOfSeed(replay.seed) && 'daily', far].filter(Boolean).join(' · ');
}

/** Everything in the menu, from the top. */
export function useItems(save: Save | undefined, saves: readonly Save[]): Item[] {
  const { cabinets, venue, quit } = useApp();
  const { lobby } = venue;
  const { navigator, openHelp, notify } = useSession();
  const launcher = useLauncher();

  function launch(entry: MenuEntry): void {
    try {
      const Chosen = entry.choose(launcher);
      if ('game' in Chosen) launcher.play(Chosen);
      else navigator.open(<Chosen />);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(messageOf(error));
    }
  }

  const resume = (save ? [save] : []).map<Item>((each) => ({
    id: 'continue',
    label: 'Continue',
    about: saveInWords(each, saves),
    group: 'continue',
    choose: () => navigator.open(<Resume save={each} />),
  }));
  const games = cabinets
    .flatMap((cabinet) => cabinet.entries.map((entry) => ({ cabinet, entry })))
    .map<Item>(({ cabinet, entry }, index) => ({
      id: `${cabinet.id}/${entry.label}`,
      label: entry.label,
      about: entry.about,
      group: cabinet,
      digit: index < 9 ? index + 1 : undefined,
      choose: () => launch(entry),
    }));
  const own = (label: string, about: string, choose: () => void): Item => ({
    id: label,
    label,
    about,
    group: 'app',
    choose,
  });
  return [
    ...resume,
    ...games,
    ...(lobby
      ? [own('Watch', 'See who is playing, and watch.', () => navigator.open(<LobbyScreen place={lobby} />))]
      : []),
    own('Scores', 'Your best games, their replays, and stats.', () => navigator.open(<Scores />)),
    own('Settings', 'Name, colours, controls and keys.', () => navigator.open(<SettingsScreen />)),
    own('How to play', 'The rules and the keys.', () => openHelp()),
    own('Quit', 'Back to the shell.', quit),
  ];
}
