import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useTouch } from '../../../kit/ui/browser/use-touch.js';
import { useSession } from '../../../kit/ui/session.js';
import { DEFAULT_SETTINGS, type Option, type Settings } from '../../../kit/ui/settings.js';
import { Words } from '../../../kit/ui/words.js';
import { GUEST } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { useTopics } from '../help/topics.js';
import { isServer } from '../scores/boards.js';
import type { Venue } from '../venue.js';
import { KeysScreen } from './keys-screen.js';
import { NamePrompt } from './name-prompt.js';
import { gamesOptions, OPTIONS } from './options.js';
import { Prompt } from './prompt.js';

export interface Row {
  readonly heading: string;
  readonly label: string;
  readonly value: string;
  readonly about: string;
  readonly sample?: string;
  /** Goes to the next or the previous value, in a row that has a list of them. */
  turn?(by: 1 | -1): void;
  choose(): void;
}

interface Tools {
  readonly name: string;
  rename(name: string): void;
  /** Opens a dialog, or with null closes it. */
  show(dialog: ReactNode): void;
}

/** Everything on the settings screen, from the top. */
export function useRows({ name, rename, show }: Tools): Row[] {
  const { venue } = useApp();
  const topics = useTopics();
  const { navigator, changeSettings, settings: store } = useSession();
  const settings = useStore(store);
  const isTouch = useTouch();
  const close = () => show(null);

  const keep = (typed: string) => {
    close();
    rename(typed);
  };
  const nameRow: Row = {
    heading: 'You',
    label: 'Name',
    value: name || '(none)',
    sample: 'name',
    about: nameServes(venue),
    choose: () => show(<NamePrompt name={name} onDone={keep} onCancel={close} />),
  };

  const rowsOf = (heading: string, ...options: Option[]): Row[] =>
    options
      .filter(({ needs }) => needs !== (isTouch ? 'mouse' : 'touch'))
      .map(({ name, label, values }) => {
        const at = Math.max(
          0,
          values.findIndex(([value]) => value === settings[name]),
        );
        const [value = '', about = ''] = values[at] ?? [];
        const turn = (by: number) => changeSettings({ [name]: values.at((at + by) % values.length)?.[0] });
        return { heading, label, value: spelt(value), about, sample: name, turn, choose: () => turn(1) };
      });

  const withKeys = topics.filter(({ keys }) => Object.keys(keys).length > 0);
  const keyRows = withKeys.map((topic): Row => {
    const changed = Object.values(topic.keys).filter(({ id }) => id in settings.keys).length;
    return {
      heading: 'Keys',
      label: topic.title,
      value: changed > 0 ? `${changed} changed` : '',
      about: `Change any key of ${topic.title}. The hints on every screen follow.`,
      choose: () => navigator.open(<KeysScreen topic={topic} />),
    };
  });

  const reset = (label: string, about: string, patch: Partial<Settings>): Row => {
    const agree = () => {
      changeSettings(patch);
      close();
    };
    const dialog = (
      <Prompt
        title={`Reset ${label.toLowerCase()}?`}
        hints={[['Enter', 'reset', agree]]}
        onKey={({ key }) => key === 'enter' && agree()}
        onCancel={close}
      >
        <Words>Your name and scores are kept.</Words>
      </Prompt>
    );
    return { heading: 'Reset', label, value: '', about, choose: () => show(dialog) };
  };

  // A choice to play in private is not one to undo by accident.
  const { watchable: _, ...defaults } = DEFAULT_SETTINGS;
  const ofGames = gamesOptions(topics);
  Object.assign(defaults, ...ofGames.map(({ name, values }) => ({ [name]: values[0]?.[0] })));
  return [
    nameRow,
    ...(isServer(venue) ? rowsOf('You', OPTIONS.watchable) : []),
    ...(venue.lobby ? rowsOf('You', OPTIONS.bell) : []),
    ...rowsOf('Picture', OPTIONS.theme, OPTIONS.glyphs, OPTIONS.calm),
    ...rowsOf('Controls', ...ofGames, OPTIONS.mouse, OPTIONS.ghost),
    ...(isTouch ? [] : [...keyRows, reset('All keys', 'Puts every key back as it came.', { keys: {} })]),
    reset('Everything', 'Puts the picture, the controls and every key back as they came.', defaults),
  ];
}

function spelt(value: string | boolean): string {
  if (typeof value === 'string') return value;
  return value ? 'on' : 'off';
}

function nameServes(venue: Venue): string {
  if (venue.player.startsWith(GUEST)) return 'A guest keeps nothing. Come with an SSH key to be seen and ranked.';
  return isServer(venue) ? 'What others see beside your scores and games.' : 'It goes with your scores.';
}
