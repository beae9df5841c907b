import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../../../kit/ui/session.js';
import { DEFAULT_SETTINGS, type Settings } from '../../../kit/ui/settings.js';
import { useTouch } from '../../../kit/ui/use-touch.js';
import { Words } from '../../../kit/ui/words.js';
import { GUEST } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { useTopics } from '../help/topics.js';
import { CHOICES, type Choice } from '../preferences.js';
import { isServer } from '../scores/boards.js';
import type { Venue } from '../venue.js';
import { KeysScreen } from './keys-screen.js';
import { NamePrompt } from './name-prompt.js';
import { OPTIONS, spelt } from './options.js';
import { Prompt } from './prompt.js';
import type { SAMPLES } from './samples.js';

export interface Row {
  readonly heading: string;
  readonly label: string;
  readonly value: string;
  readonly about: string;
  readonly sample?: keyof typeof SAMPLES;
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

  const option = (heading: string, choice: Choice): Row => {
    const values: readonly unknown[] = CHOICES[choice];
    const does: Record<string, string> = OPTIONS[choice].does;
    const value = spelt(settings[choice]);
    const turn = (by: number) =>
      changeSettings({ [choice]: values.at((values.indexOf(settings[choice]) + by) % values.length) });
    const { label } = OPTIONS[choice];
    return {
      heading,
      label,
      value,
      about: does[value] ?? '',
      sample: choice === 'pad' ? undefined : choice,
      turn,
      choose: () => turn(1),
    };
  };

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
  return [
    nameRow,
    ...(isServer(venue) ? [option('You', 'watchable')] : []),
    ...(venue.lobby ? [option('You', 'bell')] : []),
    ...(['theme', 'glyphs', 'calm'] as const).map((choice) => option('Picture', choice)),
    ...(['autoFire', isTouch ? 'pad' : 'mouse', 'ghost'] as const).map((choice) => option('Controls', choice)),
    ...(isTouch ? [] : [...keyRows, reset('All keys', 'Puts every key back as it came.', { keys: {} })]),
    reset('Everything', 'Puts the picture, the controls and every key back as they came.', defaults),
  ];
}

function nameServes(venue: Venue): string {
  if (venue.player.startsWith(GUEST)) return 'A guest keeps nothing. Come with an SSH key to be seen and ranked.';
  return isServer(venue) ? 'What others see beside your scores and games.' : 'It goes with your scores.';
}
